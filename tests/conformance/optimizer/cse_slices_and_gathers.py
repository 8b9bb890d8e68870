# Equal slices, gathers and splits are taken once.
import tensorflow as tf


@tf.function
def f(x, i):
    a, b = tf.split(x, 2)
    c, d = tf.split(x, 2)
    return x[1:] - x[:-1] + x[1:], tf.gather(x, i) * tf.gather(x, i), a * d + c * b


print(*f(tf.constant([1.0, 2.0, 4.0, 8.0]), tf.constant([3, 0])))
