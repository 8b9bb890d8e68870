# Negated comparisons of floats and integers.
import tensorflow as tf


@tf.function
def f(x, y, n):
    return ~(x > y), ~(x <= y), ~tf.not_equal(n, 2), ~(n >= 1) & ~(n >= 1), ~~(x < 0.0)


print(*f(tf.constant([1.0, 3.0]), tf.constant([2.0, 2.0]), tf.constant([0, 2])))
