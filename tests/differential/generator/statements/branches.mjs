// `if`, and the jumps that it guards.
import { condition, expression, SMALL, shrunk } from "../expressions.mjs";
import { indented, tracePrint } from "./lines.mjs";

/** @import { Scope } from "../scope.mjs" */
/** @import { Statement, Statements } from "./block.mjs" */

/**
 * @param {Scope} scope
 * @param {{ isPython: boolean }[]} tests
 */
const guardedBy = (scope, ...tests) =>
  scope.inner({ isGuarded: scope.isGuarded || tests.some(({ isPython }) => !isPython) });

/** @type {Statement} */
function branch(scope, block) {
  const tests = scope.random.chance(0.2)
    ? [condition(scope), condition(scope)]
    : [condition(scope)];
  const body = () => indented(...block(guardedBy(scope, ...tests)));
  return [
    ...tests.flatMap(({ code }, index) => [`${index === 0 ? "if" : "elif"} ${code}:`, ...body()]),
    ...(scope.random.chance(0.5) ? ["else:", ...body()] : []),
  ];
}

/** @type {Statement} */
function definitionInBothBranches(scope) {
  const [code, type] = [scope.draft.name("t"), scope.someType()];
  const body = () => indented(`${code} = ${shrunk(expression(scope, type), scope.random).code}`);
  const lines = [`if ${condition(scope).code}:`, ...body(), "else:", ...body()];
  scope.addLocal({ code, type, bound: SMALL, hidesShape: true });
  return lines;
}

/** @type {Statement} */
function earlyReturn(scope) {
  if (!scope.result) return undefined;
  // Whether a graph can return from a loop or an inner branch depends on those, and on the result.
  if (scope.loop || scope.isGuarded) scope.draft.runsEagerlyToo = false;
  return [`if ${condition(scope).code}:`, ...indented(`return ${scope.result(scope)}`)];
}

/**
 * Sets a name to values of different kinds on different paths, which a graph may not allow.
 * @type {Statement}
 */
function disagreement(scope) {
  const { random, draft } = scope;
  const name = draft.name("odd");
  const tensor = () => expression(scope, scope.someType(), 0).code;
  const value = () =>
    random.pick([tensor(), tensor(), `[${tensor()}]`, random.word('None 1 2.5 True "a" () (1,2)')]);
  draft.runsEagerlyToo = false;
  return [
    ...(random.chance(0.8) ? [`${name} = ${value()}`] : []),
    random.pick([`if ${condition(scope).code}:`, "for _ in tf.range(2):"]),
    ...indented(`${name} = ${value()}`),
    tracePrint(name),
  ];
}

/**
 * @param {Scope} scope of a loop's body
 * @returns {string[]}
 */
export function jump(scope) {
  const test = condition(scope);
  const keyword = scope.random.word("break continue");
  if (keyword === "break" && scope.loop === "python" && guardedBy(scope, test).isGuarded) {
    // A tensor cannot end a loop that Python runs. Few programs should stop at that error.
    if (scope.random.chance(0.8)) return jump(scope);
    scope.draft.runsEagerlyToo = false;
  }
  scope.isGuarded ||= !test.isPython;
  return [`if ${test.code}:`, ...indented(keyword)];
}

/** @type {Statements} */
export const BRANCHES = [
  [10, branch],
  [3, definitionInBothBranches],
  [4, earlyReturn],
  [2, disagreement],
  [6, (scope) => (scope.loop ? jump(scope) : undefined)],
];
