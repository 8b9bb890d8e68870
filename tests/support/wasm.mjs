// Just enough of the Wasm binary format to find a shipped module's functions by name.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readText, root } from "../../scripts/lib/project.mjs";

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.rest = bytes;
  }

  /** @param {number} count */
  take(count) {
    const taken = this.rest.subarray(0, count);
    this.rest = this.rest.subarray(count);
    return taken;
  }

  byte() {
    return this.take(1).readUInt8();
  }

  /** An unsigned LEB128. */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte % 128) * scale;
      if (byte < 128) return value;
    }
  }

  /**
   * @template T
   * @param {() => T} item
   */
  vector(item) {
    return Array.from({ length: this.number() }, item);
  }
}

/** @param {Buffer} wasm */
function functionBodies(wasm) {
  const module = new Reader(wasm.subarray(HEADER_BYTES));
  while (module.byte() !== CODE_SECTION) module.take(module.number());
  const code = new Reader(module.take(module.number()));
  return code.vector(() => code.take(code.number()));
}

/**
 * The shipped file has no names; the build leaves them in a list.
 * @param {import("tracelab").Build} build
 */
export function shippedFunctions(build) {
  const wasm = readFileSync(join(root, `dist/engine/${build}.wasm`));
  const names = readText(`build/wasm/engine/${build}.names`).split("\n");
  return functionBodies(wasm).map((body, index) => ({ name: names[index] ?? "", body }));
}
