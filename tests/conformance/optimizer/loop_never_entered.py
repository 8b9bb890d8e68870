# A loop whose condition is false from the start, and one with constant bounds.
import tensorflow as tf


@tf.function
def f(x):
    i = tf.constant(5)
    while i < 3:
        x = x * 2.0
        i += 1
    for k in tf.range(2):
        x = x + tf.cast(k, tf.float32) * 1.0
    return x


print(f(tf.constant(1.0)))
