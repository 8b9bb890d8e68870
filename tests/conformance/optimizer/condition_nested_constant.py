# A constant test inside a real one, and branches that are alike.
import tensorflow as tf


@tf.function
def f(x):
    debug = tf.constant(False)
    if x > 0.0:
        if debug:
            tf.print("positive")
        y = x * (tf.constant(1.0) + 1.0)
    else:
        y = x * 2.0
    return y


print(f(tf.constant(2.0)), f(tf.constant(-1.0)))
