# set_shape, ensure_shape and static values while tracing.
import tensorflow as tf


@tf.function(input_signature=[tf.TensorSpec([None, None])])
def f(x):
  print(x.shape, tf.shape(x), tf.rank(x), tf.size(x), tf.get_static_value(tf.rank(x)))
  y = tf.ensure_shape(x, [None, 2])
  z = tf.identity(x)
  z.set_shape([3, None])
  print(y.shape, z.shape, (y + z).shape, x.shape[0], x.shape.rank, x.shape.as_list())
  print(tf.get_static_value(tf.constant([1, 2])), tf.get_static_value(x))
  return y


print(f(tf.ones([1, 2])))
try:
  f(tf.ones([1, 3]))
except tf.errors.InvalidArgumentError:
  print("InvalidArgumentError")
print(f.get_concrete_function().output_shapes)
