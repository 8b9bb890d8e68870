# The same function of each part of a concatenation is applied once.
import tensorflow as tf


@tf.function
def f(a, b, c):
    joined = tf.concat([tf.abs(a), tf.abs(b), tf.abs(c)], 0)
    nested = tf.concat([tf.concat([a, b], 0), c], 0)
    left, right = tf.split(a, 2)
    return joined, nested, tf.square(left) - tf.square(right)


for result in f(tf.constant([1.0, -2.0]), tf.constant([-3.0]), tf.constant([5.0, -7.0])):
    print(result)
