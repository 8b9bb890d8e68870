// Statements that hold no others.
import { expression, SMALL, shrunk, successor } from "../expressions.mjs";
import { INDEX } from "../ops/recipe.mjs";
import { define, graphPrint, tracePrint } from "./lines.mjs";

/** @import { Statement, Statements } from "./block.mjs" */

/** @type {Statement} */
const definition = (scope) => [define(scope, expression(scope, scope.someType()))];

/** @type {Statement} */
function assignment(scope) {
  const { random, locals } = scope;
  if (locals.length === 0) return undefined;
  const local = random.pick(locals);
  if (local.type.isExact && local.bound === local.type.limit) {
    return [`${local.code} ${random.word("+= -=")} ${successor(scope, local, SMALL)}`];
  }
  return [`${local.code} = ${successor(scope, local)}`];
}

/** @type {Statement} */
function update(scope) {
  const { random, variables } = scope;
  if (variables.length === 0) return undefined;
  const { code, type } = random.pick(variables);
  const small = (of = type) => shrunk(expression(scope, of, 1), random).code;
  if (type.rank > 0 && random.chance(0.3)) {
    const row = `${expression(scope, INDEX, 0).code} % ${type.size(0)}`;
    return random.chance(0.5)
      ? [`${code}[${row}].assign(${small(type.row)})`]
      : [`${code}.scatter_nd_update([[${row}]], [${small(type.row)}])`];
  }
  return [
    `${code}.${type.isExact ? random.word("assign assign_add assign_sub") : "assign"}(${small()})`,
  ];
}

/** @type {Statement} */
function printing(scope) {
  const { random, tensors, counts } = scope;
  const item = () => random.pick([...tensors.slice(-3).map(({ code }) => code), ...counts]);
  const items = random.pick([[item()], [item(), item()], [`[${item()}]`], [`{"k": ${item()}}`]]);
  const options = random.chance(0.2) ? [random.word('summarize=1 summarize=-1 sep=";"')] : [];
  return [graphPrint(scope, ...items, ...options)];
}

/** @type {Statement} */
function inspection(scope) {
  const { code } = scope.random.pick(scope.tensors.slice(-2));
  // A tensor's text has its node's name, and docs/compatibility.md says that gradients' differ.
  return [
    scope.draft.hasGradient ? tracePrint(`${code}.shape`, `${code}.dtype`) : tracePrint(code),
  ];
}

/** @type {Statement} */
function assertion(scope) {
  // TensorFlow does not say which assignments happen in a call that fails.
  if (scope.variables.length > 0 || scope.depth > 1) return undefined;
  const { code } = expression(scope, INDEX, 0);
  return scope.random.chance(0.5)
    ? [`tf.debugging.assert_${scope.random.word("less none_equal")}(${code}, 3)`]
    : [`tf.Assert(${code} != 2, ["two"])`];
}

/** @type {Statements} */
export const SIMPLE = [
  [10, definition],
  [14, assignment],
  [10, update],
  [5, printing],
  [3, inspection],
  [1, assertion],
];
