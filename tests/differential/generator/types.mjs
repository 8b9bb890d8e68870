// What the generator knows of a tensor before the program runs.
//
// The rule that keeps floats comparable: a float tensor is either exact or smooth. An exact one
// holds small whole numbers, on which arithmetic has the same result in any order, so it may decide
// a branch, an index or a tie. A smooth one may be off in its last digits. It stays small, and goes
// only through ops without a step or a kink, so that the error stays small too.

/** @import { Random } from "./random.mjs" */
/** @typedef {"float32" | "float64" | "int32" | "int64" | "bool" | "string"} DType */
/** @typedef {number | typeof BATCH} Dimension */

/** The size that changes from call to call. Every function's first parameter is `x`. */
export const BATCH = "tf.shape(x)[0]";
export const LARGEST_BATCH = 4;

export class Type {
  /**
   * @param {DType} dtype
   * @param {readonly Dimension[]} [shape]
   */
  constructor(dtype, shape = [], smooth = false) {
    this.dtype = dtype;
    this.shape = shape;
    this.rank = shape.length;
    this.tf = `tf.${dtype}`;
    this.isFloat = dtype.startsWith("float");
    this.isInteger = dtype.startsWith("int");
    this.isNumber = this.isFloat || this.isInteger;
    this.isSmooth = smooth && this.isFloat;
    this.isExact = this.isNumber && !this.isSmooth;
    this.isFixed = !shape.includes(BATCH);
    /** The shape as a TensorSpec has it. */
    this.partialShape = list(shape.map((size) => (size === BATCH ? "None" : size)));
  }

  /** The largest magnitude, or length of a string, that an op may be given. */
  get limit() {
    return this.isSmooth ? 8 : 200;
  }

  get largestSize() {
    return this.shape.map(largest).reduce((a, b) => a * b, 1);
  }

  /** @returns {Type} */
  get exact() {
    return new Type(this.dtype, this.shape);
  }

  /** @returns {Type} */
  get scalar() {
    return this.shaped([]);
  }

  /** @returns {Type} */
  get row() {
    return this.shaped(this.shape.slice(1));
  }

  /** @param {number} axis */
  size(axis) {
    return this.shape.at(axis) ?? 1;
  }

  /** @param {DType} dtype */
  as(dtype) {
    return new Type(dtype, this.shape, this.isSmooth);
  }

  /** @param {readonly Dimension[]} shape */
  shaped(shape) {
    return new Type(this.dtype, shape, this.isSmooth);
  }

  /**
   * With `count` axes from `axis` on replaced by `sizes`.
   * @param {number} axis
   * @param {number} count
   * @param {Dimension[]} sizes
   */
  spliced(axis, count, ...sizes) {
    return this.shaped(this.shape.toSpliced(axis, count, ...sizes));
  }

  /** @param {Type} other */
  hasShapeOf(other) {
    return String(this.shape) === String(other.shape);
  }

  /** @param {Type} wanted */
  fits(wanted) {
    return this.dtype === wanted.dtype && this.hasShapeOf(wanted) && this.canFeed(wanted);
  }

  /** @param {Type} wanted */
  canFeed(wanted) {
    return !this.isSmooth || wanted.isSmooth;
  }
}

/** @param {Dimension} size */
export const largest = (size) => (size === BATCH ? LARGEST_BATCH : size);

/** @param {readonly unknown[]} items */
export const list = (items) => `[${items.join(", ")}]`;

/** @param {Random} random */
export const numberDType = (random) =>
  random.pick(["float32", "float32", "float32", "float64", "int32", "int32", "int64"]);

/** @param {Random} random */
export const fixedSize = (random) => random.pick([1, 2, 2, 3, 3, 3]);

/** @param {Random} random */
export function fixedType(random) {
  const dtype = random.chance(0.85) ? numberDType(random) : random.pick(["bool", "string"]);
  const rank = random.pick([0, 0, 1, 1, 1, 2, 2, 3]);
  return new Type(
    dtype,
    random.several(rank, rank, () => fixedSize(random)),
  );
}
