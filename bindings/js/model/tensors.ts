// Between what callers pass and get, and the engine's raw tensors.
import { type DType, Tensor } from "../exports.js";
import { typedArrayOf } from "../tensor.js";
import type { ModelInput } from "./api.js";
import { invalid } from "./faults.js";
import type { Feed, PortDescription, RawTensor } from "./protocol.js";

/** JavaScript has no float16. */
const heldAs = (dtype: string) => (dtype === "float16" ? "float32" : dtype) as DType;

/** A copy, so the caller may reuse its array. */
export function rawTensor({ dtype, shape, data }: Tensor): RawTensor {
  if (ArrayBuffer.isView(data)) {
    const elements = new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice();
    return { dtype, shape, elements };
  }
  if (dtype === "string") return { dtype, shape, elements: data.map(String) };
  return { dtype, shape, elements: Uint8Array.from(data as readonly boolean[], Number) };
}

function halfToNumber(bits: number): number {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? 1024 + fraction : 2 * fraction) * 2 ** (exponent - 25);
}

function dataOf({ dtype, elements }: RawTensor): Tensor["data"] {
  if (!ArrayBuffer.isView(elements)) {
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    return elements.map((each) => (typeof each === "string" ? each : decoder.decode(each)));
  }
  if (dtype === "bool") return Array.from(elements, Boolean);
  const buffer = elements.buffer as ArrayBuffer;
  if (dtype === "float16") return Float32Array.from(new Uint16Array(buffer), halfToNumber);
  return typedArrayOf(dtype as Parameters<typeof typedArrayOf>[0], buffer);
}

/** Takes over the elements of a tensor that the engine gave. */
export function tensorOf(raw: RawTensor): Tensor {
  // An empty array does not tell its dtype.
  return Object.assign(new Tensor(dataOf(raw), raw.shape), { dtype: heldAs(raw.dtype) });
}

/** The input's shape, if so many elements settle it; or else that of a vector. */
function shapeFor(length: number, { shape }: Partial<PortDescription>): readonly number[] {
  const known = shape?.reduce((product, size) => product * (size < 0 ? 1 : size), 1);
  const fitted = shape?.map((size) => (size < 0 ? length / (known as number) : size));
  const fits = fitted?.every(Number.isInteger) && fitted.reduce((a, b) => a * b, 1) === length;
  return fitted && fits && (shape?.filter((size) => size < 0).length ?? 0) < 2 ? fitted : [length];
}

function tensorFor(value: ModelInput, port: Partial<PortDescription>): Tensor {
  if (value instanceof Tensor) return value;
  if (ArrayBuffer.isView(value)) return new Tensor(value, shapeFor(value.length, port));
  const elements = [value as unknown].flat(Number.POSITIVE_INFINITY);
  const kind = port.dtype && { bool: "boolean", string: "string" }[port.dtype];
  const misfit = elements.findIndex((element) => kind && typeof element !== kind);
  if (misfit >= 0) throw new RangeError(`The element ${elements[misfit]} is no ${kind}.`);
  const widest = typeof elements[0] === "number" ? "float64" : undefined;
  return Tensor.from(value, port.dtype ? heldAs(port.dtype) : widest);
}

/** `port` is absent for a tensor that no signature describes. */
export function feedOf(key: string, value: ModelInput, port: PortDescription | undefined): Feed {
  try {
    const tensor = tensorFor(value, port ?? {});
    const isUntyped = !(value instanceof Tensor || ArrayBuffer.isView(value));
    const isEmptyList = Array.isArray(tensor.data) && tensor.data.length === 0;
    const converts = isUntyped || isEmptyList || tensor.dtype === heldAs(port?.dtype ?? "");
    return { key: port?.key ?? key, tensor: rawTensor(tensor), converts };
  } catch (error) {
    throw invalid(`The input '${key}' is not valid. ${(error as Error).message}`);
  }
}
