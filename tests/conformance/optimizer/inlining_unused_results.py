# A callee with two results, of which each caller uses one.
import tensorflow as tf


@tf.function
def both(x):
    return tf.reduce_sum(x), tf.reduce_prod(tf.exp(x))


@tf.function
def f(x):
    return both(x)[0] + both(x * 1.0)[0] + both(tf.ones([2]))[0]


print(f(tf.constant([1.0, 2.0])))
