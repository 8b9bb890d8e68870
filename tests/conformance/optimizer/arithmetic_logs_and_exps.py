# Logarithms and exponentials have ops for their common combinations.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(x):
    return tf.math.log(1.0 + x), tf.exp(x) - 1.0, tf.math.log(tf.nn.softmax(x)), tf.reduce_max(tf.sqrt(x))


for result in f(tf.constant([0.25, 1.0, 4.0])):
    print(result)
