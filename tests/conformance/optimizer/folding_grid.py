# A grid of coordinates is a constant.
import tensorflow as tf


@tf.function
def f(centre):
    xs, ys = tf.meshgrid(tf.range(3.0), tf.range(2.0))
    return tf.square(xs - centre[0]) + tf.square(ys - centre[1])


print(f(tf.constant([1.0, 0.0])))
