# Extremes of functions that keep or reverse order.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(x):
    return tf.argmax(tf.nn.softmax(x)), tf.argmin(-x), tf.reduce_min(tf.exp(-x)), tf.reduce_max(tf.sigmoid(x)), tf.argmax(tf.math.log(tf.sqrt(x)))


print(*f(tf.constant([1.0, 3.0, 2.0])))
