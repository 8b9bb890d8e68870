# Constant biases in a row.
import tensorflow as tf


@tf.function
def f(x, w):
    y = tf.nn.bias_add(tf.matmul(x, w), tf.constant([1.0, 2.0]))
    return tf.nn.bias_add(y, tf.constant([0.5, 0.25])) + 1.0, tf.nn.bias_add(x, tf.zeros([2]))


for result in f(tf.constant([[1.0, 2.0]]), tf.eye(2)):
    print(result)
