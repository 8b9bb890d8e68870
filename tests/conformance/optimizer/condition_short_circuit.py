# `and` and `or` of tensors, with a constant on one side.
import tensorflow as tf


@tf.function
def f(x):
    enabled = tf.constant(True)
    if enabled and x > 1.0 or not enabled:
        x = x - (-1.0)
    return x


print(f(tf.constant(2.0)), f(tf.constant(0.0)))
