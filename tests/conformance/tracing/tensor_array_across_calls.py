# A TensorArray may be passed to a function, but comes back as a bare variant.
import tensorflow as tf


@tf.function
def fill():
  return tf.TensorArray(tf.int32, 2).write(0, 1).write(1, 2)


@tf.function
def stack(array):
  return array.stack()


@tf.function
def both():
  return stack(tf.TensorArray(tf.int32, 1).write(0, 7))


result = fill()
print(result.dtype, result.shape, isinstance(result, tf.TensorArray))
print(stack(tf.TensorArray(tf.int32, 1).write(0, 5)), both())
