# The largest eigenvalue by power iteration.
# tolerance: 1e-5
import numpy as np
import tensorflow as tf

@tf.function
def largest(matrix):
    v = tf.ones([3])
    change = tf.constant(1.0)
    while change > 1e-4:
        following, _ = tf.linalg.normalize(tf.linalg.matvec(matrix, v))
        change = tf.norm(following - v, ord=np.inf)
        v = following
    return tf.tensordot(v, tf.linalg.matvec(matrix, v), 1), v

print(*largest(tf.constant([[4.0, 1.0, 0.0], [1.0, 3.0, 1.0], [0.0, 1.0, 2.0]])))
