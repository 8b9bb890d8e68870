# A loop and a conditional whose results nothing uses.
import tensorflow as tf


@tf.function
def f(x):
    y = x
    for _ in tf.range(3):
        y = y * y
    z = tf.cond(x > 0.0, lambda: x + 1.0, lambda: x - 1.0)
    values, indices = tf.math.top_k(tf.stack([x, 2.0 * x]), 1)
    return indices


print(f(tf.constant(2.0)))
