# A cosine similarity, with its roots and squares.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(a, b):
    return tf.reduce_sum(a * b) / tf.sqrt(tf.reduce_sum(a * a)) / tf.sqrt(tf.reduce_sum(b**2)), tf.reduce_sum((a - b) * (a - b))


print(*f(tf.constant([3.0, 4.0]), tf.constant([1.0, 0.0])))
