# Only the last of several reshapes matters, and one to the same shape is none.
import tensorflow as tf


@tf.function
def f(x):
    y = tf.reshape(tf.reshape(tf.reshape(x, [6, 2]), [2, 6]), [4, 3])
    z = tf.reshape(x, [3, 4]) + 1.0
    w = tf.squeeze(tf.expand_dims(x, 0), 0) * 2.0
    return y, z, w


for result in f(tf.reshape(tf.range(12.0), [3, 4])):
    print(result)
