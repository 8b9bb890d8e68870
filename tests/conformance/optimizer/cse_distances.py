# Pairwise distances, with the norms written twice.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(p):
    squares = tf.reduce_sum(p * p, 1)[:, None] + tf.reduce_sum(tf.square(p), 1)[None, :]
    return tf.sqrt(tf.maximum(squares - 2.0 * tf.matmul(p, tf.transpose(p)), 0.0)), p / tf.norm(p), tf.norm(p)


print(*f(tf.constant([[0.0, 3.0], [4.0, 0.0]])))
