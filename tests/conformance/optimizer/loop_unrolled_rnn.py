# An unrolled recurrent cell that starts from zeros.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(xs, w, u):
    h = tf.zeros([1, 2])
    for t in range(3):
        h = tf.tanh(tf.matmul(xs[t], tf.transpose(w)) + tf.matmul(h, tf.transpose(u)) + tf.zeros([2]))
    return h


print(f(tf.ones([3, 1, 2]), tf.eye(2) * 0.5, tf.ones([2, 2]) * 0.25))
