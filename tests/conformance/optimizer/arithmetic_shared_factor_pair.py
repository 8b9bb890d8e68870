# Two products with a factor in common, in floats and in integers.
import tensorflow as tf


@tf.function
def f(x, a, b, n, i, j):
    return x * a + x * b, n * i + n * j, n * i * 2 + n * 3


floats = [tf.constant([v, -v]) for v in (2.0, 0.5, 3.0)]
integers = [tf.constant([v, v + 1]) for v in (2, 5, 7)]
for result in f(*floats, *integers):
    print(result)
