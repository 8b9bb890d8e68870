// A function's parameters: what its body may do with each, and what its callers pass.
import { constant, LITERAL_BOUND, pythonList } from "./literals.mjs";
import { tracePrint } from "./statements/lines.mjs";
import { BATCH, fixedSize, fixedType, list, numberDType, Type } from "./types.mjs";

/** @import { Scope } from "./scope.mjs" */

/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {(batch: number) => string} argument for a call with this batch size
 * @property {string} [spec] for an input_signature, if it can be in one
 * @property {string} [fallback] its default
 * @property {string[]} [opening] the lines that the body starts with
 */

/** @typedef {(scope: Scope) => Parameter} Kind adds what the body may use to the scope */

/** Values that only the cache looks at. Several are equal, or differ only in kind. */
const TAGS = [
  ...["None", "1", "1.0", "True", "0", "-0.0", '"a"', 'b"a"', "(1, 2)", "[1, 2]", "Pair(1, 2)"],
  ...["[]", "()", "{}", '{"a": 1, "b": 2}', '{"b": 2, "a": 1}', "[[1], (2.5, None)]", "range(2)"],
  ...["tf.constant(1)", "tf.constant(1.0)", "tf.ones([2])", "tf.ones([3])", "tf.ones([2, 2])"],
  ...["[tf.ones([1])]", "[tf.ones([2])]", '{"a": tf.ones([2, 1])}', '{"a": tf.ones([2, 3])}'],
  ...["np.float32(1)", "np.ones(2, np.float32)", "np.arange(3)", "tf.float32", "abs", "Pair"],
  ...["tf.Variable(1.0)", "tf.Variable([1, 2])", "tf.TensorShape([2])", "frozenset([1])"],
];

/**
 * @param {Type} type
 * @param {number} batch
 */
const sized = (type, batch) =>
  type.shaped(type.shape.map((size) => (size === BATCH ? batch : size)));

/** @param {Type} type */
const specOf = (type) => `tf.TensorSpec(${type.partialShape}, ${type.tf})`;

/**
 * @param {Scope} scope
 * @param {string} code
 */
function tensor(scope, code, type = scope.someType().exact) {
  scope.add({ code, type, bound: LITERAL_BOUND });
  /** @param {number} batch */
  const argument = (batch) => constant(sized(type, batch), scope.random);
  return { name: code, type, argument, spec: specOf(type) };
}

/** @type {Kind} */
export function batchParameter(scope) {
  const { random } = scope;
  const row = random.several(0, random.pick([1, 1, 2]), () => fixedSize(random));
  return tensor(scope, "x", new Type(numberDType(random), [BATCH, ...row]));
}

/** @type {Kind} */
function tensorLike(scope) {
  const { random } = scope;
  const type = fixedType(random).as(numberDType(random));
  const parameter = tensor(scope, "y", type);
  const forms = [
    () => pythonList(type, random),
    () => `np.array(${pythonList(type, random)}, np.${type.dtype})`,
    () => `tf.Variable(${constant(type, random)})`,
    () => constant(type, random),
  ];
  const opening = [`y = tf.convert_to_tensor(y, ${type.tf})`];
  return { ...parameter, argument: () => random.pick(forms)(), opening };
}

/** @type {Kind} */
function count(scope) {
  const { random } = scope;
  scope.counts = [...scope.counts, "k"];
  const argument = () => {
    const value = random.between(0, 3);
    return random.chance(0.5) ? `${value}` : `tf.constant(${value})`;
  };
  return { name: "k", argument, spec: "tf.TensorSpec([], tf.int32)" };
}

/** @type {Kind} */
function record(scope) {
  const [a, b] = [tensor(scope, 'batch["a"]'), tensor(scope, 'batch["b"]')];
  /** @param {number} batch */
  const argument = (batch) =>
    `{${scope.random.shuffled([`"a": ${a.argument(batch)}`, `"b": ${b.argument(batch)}`]).join(", ")}}`;
  return { name: "batch", argument, spec: `{"a": ${a.spec}, "b": ${b.spec}}` };
}

/** @type {Kind} */
function pair(scope) {
  const [a, b] = [tensor(scope, "left"), tensor(scope, "right")];
  /** @param {number} batch */
  function argument(batch) {
    const items = `${a.argument(batch)}, ${b.argument(batch)}`;
    return scope.random.pick([`(${items})`, `(${items})`, `[${items}]`, `Pair(${items})`]);
  }
  return { name: "pair", argument, opening: ["left, right = pair"] };
}

/** @type {Kind} */
function items(scope) {
  const item = tensor(scope, "items[-1]");
  scope.counts = [...scope.counts, "len(items)"];
  scope.flags = [...scope.flags, "len(items) > 1"];
  /** @param {number} batch */
  const argument = (batch) => list(scope.random.several(1, 2, () => item.argument(batch)));
  return { name: "items", argument };
}

/**
 * @param {string} name
 * @param {string} values the first is the default
 * @param {string[]} flags
 * @returns {Kind}
 */
const option =
  (name, values, ...flags) =>
  (scope) => {
    scope.flags = [...scope.flags, ...flags];
    return { name, argument: () => scope.random.word(values), fallback: values.split(" ")[0] };
  };

/** @type {Kind} */
function tag({ random }) {
  const start = random.between(0, TAGS.length - 4);
  const argument = () => random.pick(random.chance(0.8) ? TAGS.slice(start, start + 4) : TAGS);
  const opening = [tracePrint("tf.nest.map_structure(tf.is_tensor, tag)")];
  return { name: "tag", argument, fallback: "None", opening };
}

/** @type {Kind[]} */
const IN_SIGNATURES = [(scope) => tensor(scope, "z"), tensorLike, count, record];
const OTHERS = [
  pair,
  items,
  option("training", "False True 1 0", "training", "not training"),
  option("mode", 'None "sum" "mean"', 'mode == "sum"', "mode is None"),
  tag,
];

/**
 * Those that follow `x`.
 * @param {Scope} scope
 * @param {boolean} hasSignature
 */
export function furtherParameters(scope, hasSignature) {
  const { random } = scope;
  const kinds = hasSignature ? IN_SIGNATURES : [...IN_SIGNATURES, ...OTHERS];
  const chosen = random.shuffled(kinds).slice(0, random.between(0, 3));
  return kinds.filter((kind) => chosen.includes(kind)).map((kind) => kind(scope));
}
