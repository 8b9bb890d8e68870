// An op is written as a template, in which a Type stands for any operand of that type. The tag says
// how large the result can be, given how large the operands are.
import { fixedSize, Type } from "../types.mjs";

/** @import { Random } from "../random.mjs" */
/** @typedef {(bounds: number[], operands: Type[]) => number} Growth */
/** @typedef {Type | string | number | readonly (string | number)[]} Part */
/** @typedef {{ text: readonly string[], parts: Part[], growth: Growth, hidesShape?: true }} Recipe */
/** @typedef {(type: Type, random: Random) => Recipe} Maker */
/** @typedef {{ gives: (type: Type) => boolean, make: Maker }} Op */

/**
 * @param {Growth} growth
 * @returns {(text: TemplateStringsArray, ...parts: Part[]) => Recipe}
 */
export const grows =
  (growth) =>
  (text, ...parts) => ({ text, parts, growth });

/** @param {number} bound */
export const within = (bound) => grows(() => bound);
export const keeps = grows((bounds) => Math.max(4, ...bounds));
export const adds = grows((bounds) => bounds.reduce((a, b) => a + b, 4));
export const multiplies = grows(([a = 1, b = 4]) => a * b);
export const sums = grows(([a = 1], [operand]) => a * (operand?.largestSize ?? 1));
export const contracts = grows(([a = 1, b = a], [left]) => a * b * (left?.largestSize ?? 1));
/** For a result that is still exact, or finite, but too large to use as it is. */
export const large = within(Number.POSITIVE_INFINITY);

/**
 * Marks an op whose result's static shape can have unknown sizes.
 * @param {Recipe} recipe
 * @returns {Recipe}
 */
export const hidingShape = (recipe) => ({ ...recipe, hidesShape: true });

/**
 * The ops that can give the types that `gives` accepts.
 * @param {Op["gives"]} gives
 * @param {Maker[]} makers
 * @returns {Op[]}
 */
export const giving = (gives, ...makers) => makers.map((make) => ({ gives, make }));

/**
 * A type that broadcasts to this one.
 * @param {Type} type
 * @param {Random} random
 */
export function narrower(type, random) {
  if (random.chance(0.6)) return type;
  const tail = type.shape.slice(random.between(0, type.rank));
  return type.shaped(tail.map((size) => (random.chance(0.2) ? 1 : size)));
}

/**
 * A type with one axis more, and that axis, counted from either end.
 * @param {Type} type
 * @param {Random} random
 */
export function wider(type, random, size = fixedSize(random)) {
  const axis = random.between(0, type.rank);
  return {
    operand: type.spliced(axis, 0, size),
    axis: random.chance(0.3) ? axis - type.rank - 1 : axis,
  };
}

/**
 * @param {Type} type
 * @param {Random} random
 */
export const anAxis = (type, random) => random.between(-type.rank, type.rank - 1);

export const INDEX = new Type("int32");
export const CONDITION = new Type("bool");
