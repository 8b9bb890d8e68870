// What statements of every kind are made with.
import { SMALL } from "../expressions.mjs";

/** @import { Scope, Value } from "../scope.mjs" */

/** @param {string[]} lines */
export const indented = (...lines) => lines.map((line) => `    ${line}`);

/**
 * Assigns a value to a new name. One in three may grow up to its type's limit.
 * @param {Scope} scope
 * @param {Value} value
 */
export function define(scope, value) {
  const code = scope.draft.name("t");
  const bound = Math.max(value.bound, scope.random.chance(0.3) ? value.type.limit : SMALL);
  scope.addLocal({ ...value, code, bound });
  return `${code} = ${value.code}`;
}

/**
 * Prints when the graph runs. The label, such as `@3`, marks the line as a graph's.
 * @param {Scope} scope
 * @param {string[]} items
 */
export const graphPrint = (scope, ...items) =>
  `tf.print("${scope.draft.name("@")}", ${items.join(", ")})`;

/**
 * Prints what depends on tracing, on a line that starts with `#`.
 * @param {string[]} items
 */
export const tracePrint = (...items) => `print("#", ${items.join(", ")})`;
