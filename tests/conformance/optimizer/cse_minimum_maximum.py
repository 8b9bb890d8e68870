# Commutative ops other than + and *.
import tensorflow as tf


@tf.function
def f(a, b):
    return tf.maximum(a, b) - tf.maximum(b, a), tf.equal(a, b) & tf.equal(b, a), tf.math.squared_difference(a, b) + tf.math.squared_difference(b, a), tf.minimum(a, b) / tf.minimum(b, a)


for result in f(tf.constant([1.0, 5.0]), tf.constant([2.0, 5.0])):
    print(result)
