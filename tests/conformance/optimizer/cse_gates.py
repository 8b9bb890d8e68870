# Gates that share their input's product.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(x, h, w):
    keep = tf.sigmoid(tf.concat([x, h], 1) @ w)
    return keep * h + (1.0 - tf.sigmoid(tf.concat([x, h], 1) @ w)) * tf.tanh(tf.concat([x, h], 1) @ w)


print(f(tf.ones([1, 1]), tf.ones([1, 1]) * 0.5, tf.constant([[0.5], [-1.0]])))
