# Early returns, one on a constant.
import tensorflow as tf


@tf.function
def f(x):
    if tf.rank(x) == 0:
        return x
    if tf.reduce_any(x < 0.0):
        return tf.abs(x) * 1.0
    return x + tf.zeros_like(x)


print(f(tf.constant([1.0, -3.0])), f(tf.constant([1.0, 3.0])))
