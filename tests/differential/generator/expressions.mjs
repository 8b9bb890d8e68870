// Expressions of a wanted type, from the ops and what is in scope.
import { constant, LITERAL_BOUND } from "./literals.mjs";
import { CREATION, INDEXING, SHAPING } from "./ops/arrays.mjs";
import { ARITHMETIC, LOGIC, SMOOTH } from "./ops/elementwise.mjs";
import { LINEAR_ALGEBRA, NETWORKS } from "./ops/networks.mjs";
import { CONDITION } from "./ops/recipe.mjs";
import { REDUCTIONS } from "./ops/reductions.mjs";
import { STRINGS } from "./ops/strings.mjs";
import { list, numberDType, Type } from "./types.mjs";

/** @import { Op, Recipe } from "./ops/recipe.mjs" */
/** @import { Random } from "./random.mjs" */
/** @import { Scope, Value } from "./scope.mjs" */

/** @type {Array<[weight: number, Op[]]>} */
const FAMILIES = [
  [8, ARITHMETIC],
  [5, SMOOTH],
  [8, LOGIC],
  [3, REDUCTIONS],
  [2, SHAPING],
  [2, INDEXING],
  [1, CREATION],
  [2, LINEAR_ALGEBRA],
  [2, NETWORKS],
  [1, STRINGS],
];

/** What `shrunk` can always reach. */
export const SMALL = 8;

/**
 * @param {Type} type
 * @param {Random} random
 * @returns {Recipe}
 */
export function recipeFor(type, random) {
  for (;;) {
    const ops = random.weighted(FAMILIES).filter((op) => op.gives(type));
    if (ops.length > 0) return random.pick(ops).make(type, random);
  }
}

/**
 * @param {Recipe} recipe
 * @param {(type: Type, index: number) => Value} operandOf
 */
export function cook({ text, parts, growth, hidesShape }, operandOf) {
  const types = parts.filter((part) => part instanceof Type);
  const operands = types.map(operandOf);
  const codes = operands.map(({ code }) => code);
  const filled = parts.map((part) => {
    if (part instanceof Type) return codes.shift();
    return typeof part === "object" ? list(part) : part;
  });
  return {
    code: String.raw({ raw: text }, ...filled),
    bound: growth(
      operands.map(({ bound }) => bound),
      types,
    ),
    hidesShape: hidesShape || operands.some((value) => value.hidesShape || !value.type.isFixed),
  };
}

/**
 * The value, or if it can exceed `bound`, a small one that depends on it.
 * @param {Value} value
 * @param {Random} random
 * @returns {Value}
 */
export function shrunk(value, random, bound = SMALL) {
  const { code, type } = value;
  if (value.bound <= bound || type.dtype === "bool") return value;
  if (type.isSmooth) return { ...value, code: `tf.tanh(${code} / 4)`, bound: 1 };
  const ways = type.isNumber
    ? [`(${code} % 7 - 3)`, `(${code} % 5)`, `tf.clip_by_value(${code}, -6, 6)`]
    : [`tf.strings.substr(${code}, 0, 6)`];
  return { ...value, code: random.pick(ways), bound: 6 };
}

/**
 * A number of another dtype or shape, made into the wanted type.
 * @param {Value} source
 * @param {Type} type
 * @param {Random} random
 * @returns {Value}
 */
function adapted(source, type, random) {
  let { code, bound } = source;
  const spreads = !source.type.hasShapeOf(type);
  if (spreads && source.type.rank > 0) {
    code = `tf.reduce_${source.type.isSmooth ? "mean" : random.word("max min")}(${code})`;
  }
  const number = type.isNumber ? type : type.as(source.type.dtype);
  if (number.dtype !== source.type.dtype) code = `tf.cast(${code}, ${type.tf})`;
  if (spreads && type.rank > 0) {
    code = `(${code} + ${constant(number, random)})`;
    bound += LITERAL_BOUND;
  }
  if (type.dtype === "bool") code = `(${code} ${random.word("> <")} ${random.between(0, 2)})`;
  return { code, type, bound, hidesShape: source.hidesShape || !source.type.isFixed };
}

/**
 * @param {Scope} scope
 * @param {Type} type
 * @returns {Value}
 */
function leaf(scope, type) {
  const { random } = scope;
  const reads = scope.variables.map((variable) => ({
    ...variable,
    code: random.pick([`${variable.code}.read_value()`, `(${variable.code} * 1)`]),
  }));
  const counts = scope.counts.map((count) => ({
    code: `tf.convert_to_tensor(${count})`,
    type: new Type("int32"),
    bound: 4,
  }));
  // The latest are there twice, so that a function's statements form chains.
  const values = [...scope.tensors, ...scope.tensors.slice(-2), ...reads, ...counts];

  const fitting = values.filter((value) => value.type.fits(type));
  if (fitting.length > 0 && random.chance(0.85)) return { ...random.pick(fitting), type };
  const numbers = values.filter((value) => value.type.isNumber && value.type.canFeed(type));
  if (numbers.length > 0 && type.dtype !== "string" && random.chance(0.6)) {
    const alike = numbers.filter((value) => value.type.hasShapeOf(type));
    return adapted(random.pick(alike.length > 0 ? alike : numbers), type, random);
  }
  return { code: constant(type, random), type, bound: LITERAL_BOUND };
}

/**
 * @param {Scope} scope
 * @param {Type} type
 * @param {number} [depth] of ops
 * @returns {Value}
 */
export function expression(scope, type, depth = scope.random.pick([1, 1, 2])) {
  const { random } = scope;
  if (depth <= 0) return shrunk(leaf(scope, type), random, type.limit);
  const recipe = recipeFor(type.isSmooth && random.chance(0.15) ? type.exact : type, random);
  const value = cook(recipe, (operand) => expression(scope, operand, depth - random.between(1, 2)));
  return shrunk({ ...value, type }, random, type.limit);
}

/**
 * The code of a value that can take the place of `old`, even as a loop's variable.
 * @param {Scope} scope
 * @param {Value} old
 */
export function successor(scope, old, bound = old.bound) {
  const { code, hidesShape } = shrunk(expression(scope, old.type), scope.random, bound);
  const keepsShape = old.type.rank === 0 || (old.type.isFixed && !hidesShape);
  return keepsShape ? code : `tf.ensure_shape(${code}, ${old.code}.shape)`;
}

/**
 * What follows `if`, and whether Python alone decides it.
 * @param {Scope} scope
 * @returns {{ code: string, isPython: boolean }}
 */
export function condition(scope) {
  const { random } = scope;
  if (random.chance(0.15)) {
    const [left, right] = [condition(scope), condition(scope)];
    const code = `(${left.code} ${random.pick(["and", "or", "and not"])} ${right.code})`;
    return { code, isPython: left.isPython && right.isPython };
  }
  if (scope.flags.length > 0 && random.chance(0.3)) {
    return { code: random.pick(scope.flags), isPython: true };
  }
  const comparison = `${random.word("< > == != >=")} ${random.between(0, 2)}`;
  if (scope.counts.length > 0 && random.chance(0.4)) {
    return { code: `${random.pick(scope.counts)} ${comparison}`, isPython: false };
  }
  const code = random.chance(0.7)
    ? `${expression(scope, new Type(numberDType(random)), random.between(0, 1)).code} ${comparison}`
    : expression(scope, CONDITION, 1).code;
  return { code, isPython: false };
}
