// A whole program: state, helpers, one tf.function and its calls.
//
// The first character of each thing printed says what it is: `>` a result, `!` an exception, `@` a
// tf.print, and `#` whatever depends on tracing.
import { calls } from "./calls.mjs";
import { expression } from "./expressions.mjs";
import { constant } from "./literals.mjs";
import { mistake } from "./mistakes.mjs";
import { batchParameter, furtherParameters } from "./parameters.mjs";
import { Random } from "./random.mjs";
import { Draft, Scope } from "./scope.mjs";
import { block } from "./statements/block.mjs";
import { passed, small } from "./statements/functions.mjs";
import { define, indented, tracePrint } from "./statements/lines.mjs";
import { fixedType, list, numberDType, Type } from "./types.mjs";

const IMPORTS = [
  "import collections",
  "import numpy as np",
  "import tensorflow as tf",
  'Pair = collections.namedtuple("Pair", "first second")',
];

/**
 * @param {Scope} scope
 * @param {string} owner
 */
function variables(scope, owner) {
  const { random } = scope;
  return random.several(0, random.pick([0, 2, 2]), () => {
    const type = new Type(numberDType(random), fixedType(random).shape, random.chance(0.4));
    const code = owner + scope.draft.name("v");
    scope.variables = [...scope.variables, { code, type, bound: type.limit }];
    return `${code} = tf.Variable(${constant(type, random)})`;
  });
}

/** @param {Scope} scope that holds only `x` and the state */
function helper(scope) {
  const { random, draft } = scope;
  const [name, result] = [draft.name("helper"), scope.someType()];
  const inner = scope.closure();
  inner.result = (at) => small(at, result);
  const parameter = inner.addLocal(passed(draft.name("p"), scope.someType()));
  const lines = [
    ...random.pick([[], ["@tf.function"], ["@tf.function(reduce_retracing=True)"]]),
    `def ${name}(x, ${parameter.code}):`,
    ...indented(tracePrint(`"${name}"`), ...block(inner), `return ${inner.result(inner)}`),
  ];
  scope.helpers = [{ name, parameters: [parameter.type], result }];
  return lines;
}

/**
 * Writes what the function returns: its first locals, and one more value, in some structure.
 * @param {Scope} scope
 * @returns {(scope: Scope) => string}
 */
function resultOf(scope) {
  const { random } = scope;
  const kept = scope.locals.map(({ code }) => code);
  const type = scope.someType();
  /** @type {(items: string[]) => string} */
  const pack = random.pick([
    (items) => items.join(", "),
    list,
    (items) => `{${items.map((item, index) => `"${"cab"[index]}": ${item}`).join(", ")}}`,
    ([first, ...rest]) => `Pair(${first}, ${list(rest)})`,
  ]);
  return (at) => pack([...kept, expression(at, type, random.between(0, 1)).code]);
}

/** @param {Scope} scope */
function body(scope) {
  const opening = scope.random.several(1, 2, () =>
    define(scope, expression(scope, scope.someType(), 1)),
  );
  scope.result = resultOf(scope);
  return [...opening, ...block(scope, 1, 3), `return ${scope.result(scope)}`];
}

/** @typedef {ReturnType<typeof generate>} Generated */

/** @param {number} seed */
export function generate(seed) {
  const random = new Random(seed);
  const draft = new Draft(random);
  const scope = new Scope(draft);
  const isMethod = random.chance(0.2);
  const tracing = random.pick(["plain", "plain", "relaxed", "relaxed", "signature"]);

  const x = batchParameter(scope);
  const globals = isMethod ? [] : variables(scope, "");
  const helpers = random.chance(0.2) ? helper(scope) : [];
  const members = isMethod ? variables(scope, "self.") : [];
  const parameters = [x, ...furtherParameters(scope, tracing === "signature")];

  const names = parameters.map(({ name, fallback }) => (fallback ? `${name}=${fallback}` : name));
  const options = {
    plain: "",
    relaxed: "(reduce_retracing=True)",
    signature: `(input_signature=${list(parameters.map(({ spec }) => spec))})`,
  };
  const definition = [
    `@tf.function${options[tracing]}`,
    `def f(${[...(isMethod ? ["self"] : []), ...names].join(", ")}):`,
    ...indented(tracePrint('"tracing"', "x.shape")),
    ...indented(...parameters.flatMap(({ opening = [] }) => opening), ...body(scope)),
  ];
  const model = [
    "class Model(tf.Module):",
    ...indented(
      "def __init__(self):",
      ...indented("super().__init__()", ...members),
      ...definition,
    ),
    "model = Model()",
  ];
  const callee = isMethod ? "model.f" : "f";
  const lines = [
    ...IMPORTS,
    ...globals,
    ...helpers,
    ...(isMethod ? model : definition),
    ...calls(callee, parameters, scope),
    ...scope.variables.map(({ code }) => `print(">", ${code.replace("self", "model")}.numpy())`),
    tracePrint(`${callee}.experimental_get_tracing_count()`),
    tracePrint(`${callee}.pretty_printed_concrete_signatures()`),
    ...(random.chance(0.2) ? mistake(random) : []),
  ];
  return { seed, source: `${lines.join("\n")}\n`, runsEagerlyToo: draft.runsEagerlyToo };
}
