# Reductions over axes of length one, and over all axes by name.
import tensorflow as tf


@tf.function
def f(x):
    return tf.reduce_sum(x, axis=0) * 2.0, tf.reduce_max(x, axis=0, keepdims=True), tf.reduce_mean(x, axis=[0, 1]), tf.reverse(x, [0]), tf.argmax(tf.exp(x), 1)


for result in f(tf.constant([[1.0, 4.0, 1.0]])):
    print(result)
