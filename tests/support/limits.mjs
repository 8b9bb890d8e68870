// Programs at Tracelab's limits, and a way to run them anywhere that the API does.

/** @import { Budgets, Engine } from "tracelab" */

const PRELUDE = `import tensorflow as tf
def nest(wrap, x=0, times=3000):
    for _ in range(times):
        x = wrap(x)
    return x
deep_list = lambda: nest(lambda x: [x])
`;

/** @param {string} source */
export const withPrelude = (source) => PRELUDE + source;

/**
 * Each with the class of the exception that ends it, if one does.
 * @type {[source: string, raises?: string][]}
 */
export const DEEP_PROGRAMS = [
  ["x = nest(lambda x: [x], times=100_000); del x"],
  ["x = nest(lambda x: (lambda: x), times=30_000); del x"],
  ["print(deep_list())", "RecursionError"],
  ["deep_list() == deep_list()", "RecursionError"],
  ["hash(nest(lambda x: (x,)))", "RecursionError"],
  ["nest(lambda x: {0: x}) == nest(lambda x: {0: x})", "RecursionError"],
  ["import copy; copy.deepcopy(nest(lambda x: [x], times=20_000))", "RecursionError"],
  ["isinstance(1, nest(lambda x: (x,), int))", "RecursionError"],
  ["next(nest(zip, [1]))", "RecursionError"],
  ["nest(classmethod, int, 20_000).__get__(1)", "RecursionError"],
  ["assert tf.nest.flatten(deep_list()) == [0]"],
  ["tf.constant(deep_list())", "RecursionError"],
  ["tf.function(lambda x: 1)(deep_list())", "RecursionError"],
  ["x = []; x.append(x); tf.function(lambda x: 1)(x)", "RecursionError"],
  ["def f(): f()\nf()", "RecursionError"],
  ["def f(x): return sorted([1, 2], key=f)\nf(0)", "RecursionError"],
  ["def f(x): return tf.py_function(f, [x], tf.int32)\nf(1)", "UnknownError"],
  [`${"(".repeat(5000)}1${")".repeat(5000)}`, "SyntaxError"],
  [`${"-".repeat(5000)}1`, "RecursionError"],
  [`${"lambda: ".repeat(5000)}1`, "RecursionError"],
  [`assert 1${" + 1".repeat(20_000)} == 20_001`],
  ["tf.function(lambda x: sum([x] * 5000))(tf.constant(1))"],
];

/**
 * Runs a source, and then another in the same program and in a new one. It uses nothing from
 * outside itself, so that it can be sent to a page or a process.
 * @param {Engine} engine
 * @param {{ source: string, budgets?: Budgets }} trial
 */
export async function runAndGoOn(engine, { source, budgets }) {
  const next = "import tensorflow as tf\nprint(int(tf.function(lambda x: x * 7)(tf.constant(6))))";
  const program = await engine.createProgram({ budgets });
  const { failure, output } = await program.run(source);
  const again = await program.run(next);
  await program.dispose();
  /** @param {readonly { text: string }[]} pieces */
  const text = (pieces) => pieces.map((piece) => piece.text).join("");
  return {
    failure,
    inSameProgram: again.failure?.message ?? text(again.output.slice(output.length)),
    inNewProgram: text((await engine.run(next)).output),
  };
}
