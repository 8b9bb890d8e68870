// Gradients of whatever the other statements compute.
import { expression, SMALL, shrunk } from "../expressions.mjs";
import { Type } from "../types.mjs";
import { define, graphPrint, indented } from "./lines.mjs";

/** @import { Statement, Statements } from "./block.mjs" */

/** Eager code has no gradient for a branch that was not taken, where a graph has zeros. */
export const ZEROS = 'unconnected_gradients="zero"';

/** @type {Statement} */
function gradient(scope, block) {
  const { random, draft } = scope;
  if (scope.isOnTape) return undefined;
  draft.hasGradient = true;
  const like = scope.someType();
  const type = like.isFloat ? like : like.as("float32");
  const variables = scope.variables.filter((variable) => variable.type.isFloat);
  const [tape, watched, name] = [draft.name("tape"), draft.name("w"), draft.name("g")];
  const start = shrunk(expression(scope, type, 0), random);

  const inner = scope.inner({ isOnTape: true, result: undefined, loop: undefined });
  inner.add({ ...start, code: watched });
  const copy = inner.addLocal({ ...start, code: draft.name("t"), bound: SMALL });
  const steps = block(inner, 0, 2);
  const smooth = new Type(type.dtype, type.shape, true);
  const loss = `tf.reduce_sum(${expression(inner, smooth).code} * ${copy.code})`;

  const source =
    variables.length > 0 && random.chance(0.5) ? random.pick(variables) : { code: watched, type };
  const result = {
    code: name,
    type: new Type(source.type.dtype, source.type.shape, true),
    bound: Number.POSITIVE_INFINITY,
    hidesShape: true,
  };
  return [
    `${watched} = tf.identity(${start.code})`,
    `with tf.GradientTape() as ${tape}:`,
    ...indented(
      `${tape}.watch(${watched})`,
      `${copy.code} = ${watched}`,
      ...steps,
      `loss = ${loss}`,
    ),
    `${name} = tf.convert_to_tensor(${tape}.gradient(loss, ${source.code}, ${ZEROS}))`,
    graphPrint(scope, name),
    define(scope, shrunk(result, random)),
  ];
}

/** @type {Statements} */
export const GRADIENTS = [[7, gradient]];
