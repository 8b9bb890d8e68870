# A constant scale after a convolution with constant filters.
import tensorflow as tf


@tf.function
def f(image):
    filters = tf.reshape(tf.range(4.0), [2, 2, 1, 1])
    return tf.nn.conv2d(image, filters, 1, "VALID") * 0.5


print(f(tf.reshape(tf.range(9.0), [1, 3, 3, 1])))
