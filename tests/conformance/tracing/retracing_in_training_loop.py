# Python steps against tensor steps, and the last short batch.
import numpy as np
import tensorflow as tf


def make(**options):
  @tf.function(**options)
  def step(batch, i):
    return tf.reduce_sum(batch["x"]) * tf.cast(i, tf.float64)
  return step


data = np.arange(10.0).reshape(5, 2)
for options in ({}, {"reduce_retracing": True}):
  for wrap in (int, tf.constant, np.int64, tf.Variable):
    step = make(**options)
    total = sum(step({"x": data[i:i + 2]}, wrap(i)) for i in range(0, 5, 2))
    print(total.numpy(), step.experimental_get_tracing_count())
print(step.pretty_printed_concrete_signatures(verbose=False))
