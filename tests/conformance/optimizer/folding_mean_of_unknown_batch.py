# Sizes of a batch, asked for in several ways.
import tensorflow as tf


@tf.function(input_signature=[tf.TensorSpec([None, 3])])
def f(x):
    y = tf.nn.relu(x) + 1.0
    count = tf.cast(tf.shape(y)[0], tf.float32)
    return tf.reduce_sum(y, 0) / count, tf.shape(x)[0] + tf.shape(y)[1], tf.size(y) // tf.size(x), tf.zeros(tf.shape(x)) + y


print(*f(tf.ones([2, 3])))
