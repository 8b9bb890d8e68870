# A call inside a loop body.
import tensorflow as tf


@tf.function
def halve(x):
    return x / 2.0 + 0.0


@tf.function
def f(x):
    while tf.reduce_max(x) > 1.0:
        x = halve(halve(x))
    return x


print(f(tf.constant([40.0, 8.0])))
