# A layer normalization by hand.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(x):
    variance = tf.reduce_mean((x - tf.reduce_mean(x, -1, keepdims=True)) ** 2, -1, keepdims=True)
    return (x - tf.reduce_mean(x, -1, keepdims=True)) / tf.sqrt(variance + 1e-5) * tf.ones([3]) + tf.zeros([3])


print(f(tf.constant([[1.0, 2.0, 6.0]])))
