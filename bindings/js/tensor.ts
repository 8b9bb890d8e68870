// Tensors as JavaScript holds them.

const ARRAY_CLASSES = {
  float32: Float32Array,
  float64: Float64Array,
  int8: Int8Array,
  int16: Int16Array,
  int32: Int32Array,
  int64: BigInt64Array,
  uint8: Uint8Array,
  uint16: Uint16Array,
  uint32: Uint32Array,
  uint64: BigUint64Array,
};

type NumericType = keyof typeof ARRAY_CLASSES;

export type DType = NumericType | "bool" | "string";
export type TypedArray = (typeof ARRAY_CLASSES)[NumericType]["prototype"];
export type TensorData = TypedArray | readonly boolean[] | readonly string[];
export type Nested = number | bigint | boolean | string | readonly Nested[];

function dtypeOf(data: TensorData): DType {
  if (Array.isArray(data)) {
    if (data.every((element) => typeof element === "boolean")) return "bool";
    if (data.every((element) => typeof element === "string")) return "string";
  }
  // By its tag, since a test runner's sandbox may have classes of its own.
  const tag = Object.prototype.toString.call(data);
  const found = Object.entries(ARRAY_CLASSES).find(([, { name }]) => tag === `[object ${name}]`);
  if (found) return found[0] as NumericType;
  throw new TypeError(
    "A tensor's data is a typed array, or an array of booleans or of strings. " +
      "For an array of numbers, use Tensor.from.",
  );
}

function shapeOf(nested: Nested): number[] {
  if (typeof nested !== "object") return [];
  const [first = [], ...others] = nested.map(shapeOf);
  if (others.some((shape) => `${shape}` !== `${first}`)) {
    throw new RangeError("The rows of a tensor must all have the same shape.");
  }
  return [nested.length, ...first];
}

function convert(elements: readonly Nested[], dtype: DType): TensorData {
  if (dtype === "bool") return elements.map(Boolean);
  if (dtype === "string") return elements.map(String);
  if (!Object.hasOwn(ARRAY_CLASSES, dtype)) throw new RangeError(`There is no dtype "${dtype}".`);
  const data =
    dtype === "int64" || dtype === "uint64"
      ? ARRAY_CLASSES[dtype].from(elements.map((element) => BigInt(element as number)))
      : ARRAY_CLASSES[dtype].from(elements.map(Number));
  const isFloat = dtype.startsWith("float");
  const misfit = elements.findIndex((element, index) =>
    isFloat ? typeof element !== "number" : Number(element) !== Number(data[index]),
  );
  if (misfit >= 0) throw new RangeError(`The element ${elements[misfit]} is no ${dtype}.`);
  return data;
}

/** The elements that `bytes` hold, which become the array's own. */
export function typedArrayOf(dtype: NumericType, bytes: ArrayBuffer): TypedArray {
  return new ARRAY_CLASSES[dtype](bytes);
}

/** An argument or a result of `Program.call`. */
export class Tensor {
  readonly dtype: DType;
  readonly shape: readonly number[];
  /** In row-major order. */
  readonly data: TensorData;

  /** The dtype is that of `data`. Without a shape it is a vector; `[]` makes it a scalar. */
  constructor(data: TensorData, shape: readonly number[] = [data.length]) {
    this.dtype = dtypeOf(data);
    const isShape = shape.every((size) => Number.isInteger(size) && size >= 0);
    if (!isShape || shape.reduce((count, size) => count * size, 1) !== data.length) {
      throw new RangeError(`${data.length} elements do not fill the shape [${shape.join(", ")}].`);
    }
    this.shape = [...shape];
    this.data = data;
  }

  /** From a scalar or nested arrays. Numbers are float32 unless `dtype` says otherwise. */
  static from(nested: Nested, dtype?: DType): Tensor {
    const shape = shapeOf(nested);
    const elements = ([nested] as unknown[]).flat(shape.length) as Nested[];
    const natural: Record<string, DType> = { bigint: "int64", boolean: "bool", string: "string" };
    return new Tensor(convert(elements, dtype ?? natural[typeof elements[0]] ?? "float32"), shape);
  }

  /** As nested arrays, or the one element of a scalar. */
  toArray(): Nested {
    let next = 0;
    const fill = (axis: number): Nested =>
      axis === this.shape.length
        ? (this.data[next++] as Nested)
        : Array.from({ length: this.shape[axis] as number }, () => fill(axis + 1));
    return fill(0);
  }
}
