// A model's inputs, written in Python, for the command line and the playground.
import type { CallOptions, Program } from "../api.js";
import type { Tensor } from "../tensor.js";

const EVALUATOR = `import numpy as np
import tensorflow as tf

def as_input(value, dtype):
    if dtype is None:
        return np.asarray(value)
    if dtype != "string":
        return np.asarray(value, dtype)
    strings = tf.constant(value, tf.string)
    # They come back as text, so bytes that are not UTF-8 must fail here.
    for each in tf.reshape(strings, [-1]).numpy():
        each.decode()
    return strings
`;

/**
 * Has the engine evaluate `expression`, in which `np` and `tf` are defined, and convert it as a
 * session converts what it is fed.
 * @throws ProgramError
 */
export async function evaluateInput(
  program: Program,
  expression: string,
  dtype: string | undefined,
  options?: CallOptions,
): Promise<Tensor> {
  await program.run(EVALUATOR);
  return program.call(`lambda dtype: as_input((${expression}\n), dtype)`, [dtype], options);
}
