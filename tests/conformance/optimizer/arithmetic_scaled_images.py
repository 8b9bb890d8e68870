# Pixels are scaled before a convolution with a constant filter, and pooled after an activation.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(image):
    edges = tf.nn.conv2d(image / 255.0, tf.constant([1.0, -1.0], shape=[1, 2, 1, 1]), 1, "SAME")
    return tf.nn.max_pool2d(tf.nn.relu(edges), 2, 2, "VALID")


print(f(tf.reshape(tf.range(16.0) ** 2.0, [1, 4, 4, 1])))
