# The shape of a nested call's result follows from what the caller knows.
import tensorflow as tf

S = tf.TensorSpec
flatten = tf.function(lambda x: tf.reshape(x, [tf.shape(x)[0], -1]), input_signature=[S([None, None, 2])])
count = tf.function(lambda n: tf.range(n))
total = tf.function(lambda x: tf.reduce_sum(x, 0), input_signature=[S(None)])
shift = tf.function(lambda x: x + tf.ones([3]), input_signature=[S([None])])


@tf.function
def outer(x, n):
  print(flatten(x).shape, total(flatten(x)).shape)
  print(count(n).shape, count(tf.constant(3) + 1).shape)
  try:
    shift(x[0, 0])
  except ValueError:
    print("ValueError")


outer.get_concrete_function(S([4, 3, 2]), S([], tf.int32))
