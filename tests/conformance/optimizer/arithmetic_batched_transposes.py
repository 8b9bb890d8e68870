# Attention scores, with the transposes of a batch.
import tensorflow as tf


@tf.function
def f(q, k):
    scores = tf.matmul(q, tf.transpose(k, [0, 2, 1])) / tf.sqrt(4.0)
    return tf.linalg.matrix_transpose(tf.linalg.matrix_transpose(scores)), tf.transpose(tf.transpose(q, [1, 0, 2]), [0, 2, 1])


print(*f(tf.reshape(tf.range(8.0), [2, 2, 2]), tf.ones([2, 2, 2])))
