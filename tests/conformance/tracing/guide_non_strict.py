# Unused stateless ops are skipped in a graph; checks are not.
import tensorflow as tf


def unused(x):
  tf.gather(x, [1])
  return x


def checked(x):
  tf.debugging.assert_positive(x)
  return x


for f in (unused, tf.function(unused), checked, tf.function(checked)):
  try:
    print(f(tf.constant([0.0])))
  except tf.errors.InvalidArgumentError as e:
    print(type(e).__name__)
