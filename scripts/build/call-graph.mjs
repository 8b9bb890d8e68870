// The functions of a linked engine: their C++ names, their sizes, and which calls which.
import { readFileSync } from "node:fs";
import { outputOf } from "../lib/command.mjs";

/**
 * @typedef {object} WasmFunction
 * @property {string} name
 * @property {number} size
 * @property {boolean} isEntry whether it is exported or in the table
 * @property {WasmFunction[]} callees
 */

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** @param {Uint8Array} wasm */
function bodySizes(wasm) {
  let at = HEADER_BYTES;
  const readNumber = () => {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = wasm[at++] ?? 0;
      value += (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  };
  const skipSized = () => {
    const size = readNumber();
    at += size;
    return size;
  };
  while (readNumber() !== CODE_SECTION) skipSized();
  readNumber();
  return Array.from({ length: readNumber() }, skipSized);
}

/**
 * @param {string} stem the path of a build's files, without an extension
 * @param {string} wasmOpt
 * @returns {WasmFunction[]}
 */
export function readFunctions(stem, wasmOpt) {
  const sizes = bodySizes(readFileSync(`${stem}.wasm`));
  // The symbols begin with those of the imports, which have no body.
  const symbols = readFileSync(`${stem}.js.symbols`, "utf8").trimEnd().split("\n");
  /** @type {WasmFunction[]} */
  const functions = symbols.slice(-sizes.length).map((line, index) => ({
    name: line.slice(line.indexOf(":") + 1),
    size: sizes[index] ?? 0,
    isEntry: false,
    callees: [],
  }));
  const graph = outputOf([wasmOpt, "--all-features", "--print-call-graph", `${stem}.wasm`]);
  for (const [, id, calleeId, style = ""] of graph.matchAll(/"(\d+)" (?:-> "(\d+)"|\[(.*))/g)) {
    const caller = functions[Number(id)];
    const callee = functions[Number(calleeId)];
    if (caller && callee) caller.callees.push(callee);
    if (caller && /rounded|gray/.test(style)) caller.isEntry = true;
  }
  return functions;
}
