# Nested calls that count themselves in a variable.
import tensorflow as tf

calls = tf.Variable(0)


@tf.function
def scale(x, factor):
    calls.assign_add(1)
    return x * factor, tf.exp(x)


@tf.function
def twice(x):
    return scale(scale(x, tf.constant(2.0))[0], tf.constant(0.5))[0]


@tf.function
def f(x):
    twice(x)
    return twice(x) + tf.cast(calls, tf.float32)


print(f(tf.constant([1.0, 2.0])))
