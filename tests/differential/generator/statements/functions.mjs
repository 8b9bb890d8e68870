// Calls of other functions, and the ops that take functions.
import { condition, expression, SMALL, shrunk, successor } from "../expressions.mjs";
import { CONDITION, INDEX } from "../ops/recipe.mjs";
import { define, indented } from "./lines.mjs";

/** @import { Scope } from "../scope.mjs" */
/** @import { Type } from "../types.mjs" */
/** @import { Statement, Statements } from "./block.mjs" */

/**
 * @param {Scope} scope
 * @param {Type} type
 */
export const small = (scope, type, depth = 1) =>
  shrunk(expression(scope, type, depth), scope.random).code;

/**
 * A small value that came through a function, of whose static shape little is certain.
 * @param {string} code
 * @param {Type} type
 */
export const passed = (code, type) => ({ code, type, bound: SMALL, hidesShape: true });

/** @type {Statement} */
function helperCall(scope) {
  if (scope.helpers.length === 0) return undefined;
  const { name, parameters, result } = scope.random.pick(scope.helpers);
  const values = ["x", ...parameters.map((type) => small(scope, type, 0))];
  return [define(scope, passed(`${name}(${values.join(", ")})`, result))];
}

/** @type {Statement} */
function innerFunction(scope, block) {
  const { random, draft } = scope;
  const [name, type] = [draft.name("inner"), scope.someType()];
  // What it reads needs a value before the loop, and a loop over a dataset cannot make one up.
  if (scope.loop && draft.leavesGraph) draft.runsEagerlyToo = false;
  const inner = scope.closure();
  inner.result = (at) => small(at, type);
  const parameter = inner.addLocal(passed(draft.name("p"), scope.someType()));
  const shared = scope.depth === 0 && random.chance(0.4) ? scope.locals.slice(-1) : [];
  inner.locals.push(...shared);
  return [
    `def ${name}(${parameter.code}):`,
    ...indented(...shared.map(({ code }) => `nonlocal ${code}`)),
    ...indented(...block(inner), `return ${inner.result(inner)}`),
    define(scope, passed(`${name}(${small(scope, parameter.type, 0)})`, type)),
  ];
}

/** @type {Statement} */
function choice(scope) {
  const type = scope.someType();
  const branch = () => `lambda: ${small(scope, type)}`;
  const code = scope.random.chance(0.6)
    ? `tf.cond(${small(scope, CONDITION)}, ${branch()}, ${branch()})`
    : `tf.switch_case(${small(scope, INDEX, 0)}, [${branch()}, ${branch()}, ${branch()}])`;
  return [define(scope, passed(code, type))];
}

/** @type {Statement} */
function explicitLoop(scope) {
  const index = scope.draft.name("i");
  const inner = scope.inner({ counts: [...scope.counts, index] });
  const state = inner.add(passed(scope.draft.name("p"), scope.someType()));
  const test = `lambda ${index}, ${state.code}: ${index} < 3`;
  const step = `lambda ${index}, ${state.code}: (${index} + 1, ${successor(inner, state)})`;
  const start = `(tf.constant(0), ${small(scope, state.type, 0)})`;
  return [
    `step = ${step}`,
    define(scope, passed(`tf.while_loop(${test}, step, ${start})[1]`, state.type)),
  ];
}

/** @type {Statement} */
function alongRows(scope) {
  const { random, draft } = scope;
  const table = random.pick(scope.tensors.filter(({ type }) => type.rank > 0));
  const type = scope.someType();
  if (type.rank > 2) return undefined;
  const inner = scope.inner();
  const row = inner.add({ ...table, code: draft.name("row"), type: table.type.row });
  const stacked = type.spliced(0, 0, table.type.size(0));
  if (random.chance(0.5)) {
    const code = `tf.map_fn(lambda ${row.code}: ${small(inner, type)}, ${table.code}, fn_output_signature=${type.tf})`;
    return [define(scope, passed(code, stacked))];
  }
  const state = inner.add(passed(draft.name("p"), type));
  const name = random.word("scan foldl foldr");
  const code = `tf.${name}(lambda ${state.code}, ${row.code}: ${successor(inner, state)}, ${table.code}, ${small(scope, type, 0)})`;
  return [define(scope, passed(code, name === "scan" ? stacked : type))];
}

/** @type {Statement} */
function backToPython(scope) {
  const type = scope.someType();
  if (scope.isOnTape || !type.isNumber) return undefined;
  scope.draft.leavesGraph = true;
  const call = `tf.${scope.random.word("py_function numpy_function")}(abs, [${small(scope, type.exact)}], ${type.tf})`;
  return [define(scope, passed(`tf.ensure_shape(${call}, ${type.partialShape})`, type))];
}

/** @type {Statement} */
function conditionalExpression(scope) {
  const type = scope.someType();
  const code = `${small(scope, type)} if ${condition(scope).code} else ${small(scope, type)}`;
  return [define(scope, passed(code, type))];
}

/** @type {Statements} */
export const FUNCTIONS = [
  [12, helperCall],
  [3, innerFunction],
  [2, choice],
  [1, explicitLoop],
  [3, alongRows],
  [1, backToPython],
  [1, conditionalExpression],
];
