# Regrouped constants round as they do in TensorFlow's graphs.
import tensorflow as tf


@tf.function
def f(x, y, z):
    return (x + 1e8) - 1e8, x / 3.0, x + y + z + 0.1, (x * 1e30) * 1e-30 * y, 0.1 * x * 0.7 + 0.3 + y + 0.2


for result in f(tf.constant([1.0, 0.7, 1e10]), tf.constant([0.3, 1e8, 3.3]), tf.constant([0.1, -1e8, 7.7])):
    print(result.numpy().tolist())
