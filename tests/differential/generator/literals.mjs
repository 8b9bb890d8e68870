// Constants, as Python source.
import { BATCH, list } from "./types.mjs";

/** @import { Random } from "./random.mjs" */
/** @import { Type } from "./types.mjs" */

/** No literal is larger, or longer. */
export const LITERAL_BOUND = 4;

/**
 * @param {Type} type
 * @param {Random} random
 */
export function pythonScalar(type, random) {
  if (type.dtype === "bool") return random.word("True False");
  if (type.dtype === "string") return random.pick(['"a"', '"Bc"', '""', '" d "', '"tf"']);
  if (type.isSmooth) return random.word("0.5 -0.25 1.5 0.1 -2.3 1.0 0.0");
  return `${random.between(-3, LITERAL_BOUND)}${type.isFloat ? ".0" : ""}`;
}

/**
 * @param {Type} type of a fixed shape
 * @param {Random} random
 * @returns {string}
 */
export function pythonList(type, random) {
  if (type.rank === 0) return pythonScalar(type, random);
  return list(Array.from({ length: Number(type.size(0)) }, () => pythonList(type.row, random)));
}

/**
 * @param {Type} type
 * @param {Random} random
 * @returns {string}
 */
export function constant(type, random) {
  if (!type.isFixed) {
    const piece = type.shaped(type.shape.map((size) => (size === BATCH ? 1 : size)));
    return `tf.broadcast_to(${constant(piece, random)}, ${list(type.shape)})`;
  }
  const dtype = type.dtype.endsWith("64") ? `, ${type.tf}` : "";
  return `tf.constant(${pythonList(type, random)}${dtype})`;
}
