# Captured tensors and NumPy-like lists as constants.
import tensorflow as tf

table = tf.constant([1.0, 2.0, 3.0])


@tf.function
def f(x):
    return x * tf.reduce_sum(table) + tf.reduce_mean([2.0, 4.0]) + table[0]


print(f(tf.constant(2.0)))
