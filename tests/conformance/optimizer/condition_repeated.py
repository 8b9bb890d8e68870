# Two conditionals on one test.
import tensorflow as tf


@tf.function
def f(x):
    a = x + 1.0 if tf.reduce_sum(x) > 0 else x - 1.0
    b = x * 2.0 if tf.reduce_sum(x) > 0 else x * x
    return a + b


print(f(tf.constant([1.0, 2.0])), f(tf.constant([-1.0, -2.0])))
