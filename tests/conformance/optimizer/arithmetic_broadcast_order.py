# Scalars are combined before they meet a matrix.
import tensorflow as tf


@tf.function
def f(m, a, b, row):
    return m * a * b * row, m + a + row + b


for result in f(tf.constant([[1.0, 2.0], [3.0, 4.0]]), tf.constant(2.0), tf.constant(0.5), tf.constant([1.0, -1.0])):
    print(result)
