# Zeros and ones of a known shape, as operands.
import tensorflow as tf


@tf.function
def f(x, n):
    a = x * tf.ones_like(x) + tf.zeros_like(x)
    return a - 1.0, n * 0 + 5, tf.zeros([2]) - x, x * 0.0, tf.matmul(tf.zeros([2, 2]), x[:, None])


for result in f(tf.constant([float("inf"), 2.0]), tf.constant([3, 4])):
    print(result)
