# The listing of a cache that holds several kinds of trace.
import tensorflow as tf


@tf.function
def scale(x, factor=2, *, axis=None):
  y = x * factor
  return y if axis is None else (y, tf.reduce_sum(y, axis))


scale(tf.constant([1, 2]))
scale(tf.constant([[1.0]]), 0.5, axis=-1)
scale(3, factor=tf.constant(4))
scale([1, 2], axis=(0,))
scale.get_concrete_function(tf.TensorSpec([None, 3], tf.float64, name="rows"), axis=[0, 1])
print(scale.pretty_printed_concrete_signatures())
