// The values of a call, on their way to Python and back; src/library/_foreign.py is the other end.
import type { Argument, Value } from "./api.js";
import type { Submission } from "./runtime.js";
import { type DType, Tensor, type TensorData, typedArrayOf } from "./tensor.js";

const FOREIGN = '__import__("_foreign")';
const MAX_DEPTH = 32;

function numberLiteral(value: number): string {
  if (!Number.isFinite(value)) return `float("${value}")`;
  return Object.is(value, -0) ? "-0.0" : String(value);
}

function isPlainObject(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

class ArgumentWriter {
  readonly #parts: Uint8Array[] = [];
  #size = 0;

  literal(value: Argument, depth = 0): string {
    if (depth > MAX_DEPTH) throw new RangeError("An argument is nested too deeply, or in itself.");
    if (value === null || value === undefined) return "None";
    if (typeof value === "boolean") return value ? "True" : "False";
    if (typeof value === "number") return numberLiteral(value);
    if (typeof value === "bigint") return String(value);
    if (typeof value === "string") return JSON.stringify(value);
    if (value instanceof Tensor) return this.#tensor(value);
    if (ArrayBuffer.isView(value)) return this.#tensor(new Tensor(value));
    const inner = (item: Argument) => this.literal(item, depth + 1);
    if (Array.isArray(value)) return `[${Array.from(value, inner).join(", ")}]`;
    if (typeof value === "object" && isPlainObject(value)) {
      const entries = Object.entries(value).map(([key, item]) => `${inner(key)}: ${inner(item)}`);
      return `{${entries.join(", ")}}`;
    }
    throw new TypeError(`A ${value.constructor?.name ?? typeof value} cannot be passed to Python.`);
  }

  attachment(): Uint8Array {
    const bytes = new Uint8Array(this.#size);
    let offset = 0;
    for (const part of this.#parts) {
      bytes.set(part, offset);
      offset += part.length;
    }
    return bytes;
  }

  #tensor({ dtype, shape, data }: Tensor): string {
    return `${FOREIGN}.tensor("${dtype}", [${shape}], ${this.#elements(data)})`;
  }

  #elements(data: TensorData): string {
    if (!ArrayBuffer.isView(data)) return this.literal(data);
    this.#parts.push(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
    this.#size += data.byteLength;
    return `slice(${this.#size - data.byteLength}, ${this.#size})`;
  }
}

export function encodeCall(
  callee: string,
  args: readonly Argument[],
  keywords: Readonly<Record<string, Argument>>,
): Submission {
  if (typeof callee !== "string") throw new TypeError("Name the function with a string.");
  if (!Array.isArray(args)) throw new TypeError("Pass the arguments in an array.");
  const writer = new ArgumentWriter();
  const call = `(${callee})(*${writer.literal(args)}, **${writer.literal(keywords)})`;
  return { source: `${FOREIGN}.reply(${call})`, attachment: writer.attachment() };
}

type Encoded =
  null | boolean | string | ["bigint" | "number", string] | ["list" | "dict" | "tensor", Encoded[]];

export function decodeResult(bytes: Uint8Array): Value {
  let offset = bytes.indexOf(0) + 1;

  function tensor(dtype: DType, shape: number[], content: number | boolean[] | string[]): Tensor {
    if (typeof content !== "number") {
      // An empty array does not tell its dtype.
      return Object.assign(new Tensor(content, shape), { dtype });
    }
    offset += content;
    const { buffer } = bytes.slice(offset - content, offset);
    return new Tensor(typedArrayOf(dtype as Parameters<typeof typedArrayOf>[0], buffer), shape);
  }

  function decode(encoded: Encoded): Value {
    if (!Array.isArray(encoded)) return encoded;
    const [kind, content] = encoded;
    if (typeof content === "string") {
      return kind === "bigint" ? BigInt(content) : Number(content.replace("inf", "Infinity"));
    }
    const items = content.map(decode);
    if (kind === "tensor") return tensor(...(items as Parameters<typeof tensor>));
    return kind === "dict" ? Object.fromEntries(items as [string, Value][]) : items;
  }

  return decode(JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset - 1))));
}
