# Shapes of intermediate results are known, so these need not be computed.
import tensorflow as tf


@tf.function
def f(x, w):
    y = tf.matmul(x, w)
    return tf.fill(tf.shape(y), 2.0) + 1.0, tf.zeros_like(tf.exp(y)), tf.range(tf.shape(y)[1]), tf.ones_like(y) * x[:, :1]


print(*f(tf.ones([2, 3]), tf.ones([3, 2])))
