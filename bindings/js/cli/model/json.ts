// Calls and their results as JSON, where NaN and the infinities are written as Python writes them.
import { type DType, type Nested, Tensor } from "../../exports.js";
import { inputNamed } from "../../model/choices.js";
import { invalid } from "../../model/faults.js";
import type { Feed, NamedTensor, PortDescription } from "../../model/protocol.js";
import { rawTensor, tensorOf } from "../../model/tensors.js";
import { UsageError } from "../exit.js";

export interface JsonCall {
  readonly signature?: string;
  readonly feeds: readonly Feed[];
}

/** A string, which stays as it is, or a number that JSON.parse would refuse or round. */
const STRING_OR_ODD_NUMBER =
  /"[^"\\]*(?:\\.[^"\\]*)*"|NaN|-?Infinity|(?<![\w.+-])-?\d{16,}(?![\w.])/g;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  value instanceof Object && !Array.isArray(value);

function parseJson(text: string): unknown {
  const boxed = (token: string) => (token.startsWith('"') ? token : `{"digits":"${token}"}`);
  try {
    return JSON.parse(text.replace(STRING_OR_ODD_NUMBER, boxed));
  } catch (error) {
    throw new UsageError(`Standard input is not JSON: ${(error as Error).message}.`);
  }
}

function elementOf(value: unknown, dtype: string): Nested {
  const digits = isRecord(value) && typeof value.digits === "string" ? value.digits : undefined;
  if (digits !== undefined && dtype.includes("int")) {
    if (/\d$/.test(digits)) return BigInt(digits);
  } else {
    const element = digits === undefined ? value : Number(digits);
    const kind = dtype === "bool" ? "boolean" : dtype === "string" ? "string" : "number";
    if (typeof element === kind) return element as Nested;
  }
  throw new RangeError(`The element ${digits ?? JSON.stringify(value)} is no ${dtype}.`);
}

function feedOf(key: string, given: unknown): Feed {
  const { dtype, shape, values } = isRecord(given) ? given : ({} as Record<string, unknown>);
  if (typeof dtype !== "string" || !Array.isArray(shape) || !Array.isArray(values)) {
    throw new TypeError('A tensor is {"dtype": "float32", "shape": [2], "values": [1, 2]}.');
  }
  const elements = values.map((value) => elementOf(value, dtype));
  const { data } = Tensor.from(elements, (dtype === "float16" ? "float64" : dtype) as DType);
  const tensor = rawTensor(Object.assign(new Tensor(data, shape), dtype === "string" && { dtype }));
  return { key, tensor, converts: dtype === "float16" };
}

/** A float16 tensor goes to the engine to be converted, so the engine cannot check its dtype. */
export function checkHalves(feeds: readonly Feed[], inputs: readonly PortDescription[]): void {
  for (const { key } of feeds.filter(({ converts }) => converts)) {
    const { dtype = "float16" } = inputNamed(inputs, key) ?? {};
    if (dtype !== "float16") throw invalid(`The input '${key}' must be ${dtype}, but is float16.`);
  }
}

export function parseCalls(text: string): JsonCall[] {
  const calls = parseJson(text);
  if (!Array.isArray(calls))
    throw new UsageError('Standard input must be a list of calls: [{"inputs": {}}].');
  return calls.map((call: unknown, index) => {
    const {
      signature,
      inputs = {},
      ...others
    } = isRecord(call) ? call : ({ inputs: null } as Record<string, unknown>);
    const isNamed = signature === undefined || typeof signature === "string";
    if (!isRecord(inputs) || !isNamed || Object.keys(others).length > 0) {
      throw new UsageError(
        `Call ${index + 1} must be an object with "inputs", and perhaps a "signature".`,
      );
    }
    const feeds = Object.entries(inputs).map(([key, given]) => {
      try {
        return feedOf(key, given);
      } catch (error) {
        throw new UsageError(
          `In call ${index + 1}, '${key}' is not valid. ${(error as Error).message}`,
        );
      }
    });
    return { signature, feeds };
  });
}

/** With no more digits than it takes to read back as the same float32. */
function shortestFloat32(value: number): number {
  for (let digits = 6; digits < 9; ++digits) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
  return Number(value.toPrecision(9));
}

function elementText(element: number | bigint | boolean | string, dtype: string): string {
  if (typeof element === "string") return JSON.stringify(element);
  if (typeof element !== "number" || !dtype.startsWith("float")) return String(element);
  if (Object.is(element, -0)) return "-0.0";
  return String(dtype === "float64" ? element : shortestFloat32(element)).replace(
    /^-?\d+$/,
    "$&.0",
  );
}

function outputText(output: NamedTensor): string {
  const { key, dtype, shape } = output;
  const elements: ArrayLike<number | bigint | boolean | string> = tensorOf(output).data;
  const values = Array.from(elements, (element) => elementText(element, dtype)).join(", ");
  return `${JSON.stringify(key)}: {"dtype": "${dtype}", "shape": [${shape.join(", ")}], "values": [${values}]}`;
}

export function resultsText(results: readonly (readonly NamedTensor[])[]): string {
  return `[${results.map((outputs) => `{${outputs.map(outputText).join(",\n  ")}}`).join(",\n ")}]\n`;
}
