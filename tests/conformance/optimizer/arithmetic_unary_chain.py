# A chain of functions of one argument.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(x):
    return tf.tanh(tf.sqrt(tf.exp(tf.abs(x)))), tf.sigmoid(tf.nn.relu(-x)), tf.sin(tf.cos(x))


for result in f(tf.constant([0.5, -1.0])):
    print(result)
