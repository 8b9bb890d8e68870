# A normalization whose statistics are constants.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(x):
    data = tf.constant([[1.0, 2.0], [3.0, 6.0]])
    mean, variance = tf.nn.moments(data, [0])
    return (x - mean) / tf.sqrt(variance + 1e-3) * 2.0 + 1.0


print(f(tf.constant([[0.0, 1.0]])))
