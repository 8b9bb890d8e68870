# Neighbouring constants of a concatenation, and of a sum.
import tensorflow as tf


@tf.function
def f(x):
    joined = tf.concat([tf.constant([1.0]), tf.constant([2.0]), x, tf.range(2.0), tf.ones([1])], 0)
    return joined, tf.add_n([x, tf.ones([2]), x * x, tf.fill([2], 3.0)])


for result in f(tf.constant([5.0, 6.0])):
    print(result)
