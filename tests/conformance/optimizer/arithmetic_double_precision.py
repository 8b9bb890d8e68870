# The same simplifications in float64 and float16.
import tensorflow as tf


@tf.function
def f(x, h):
    return tf.cast(x, tf.float64) * 1.0 / 4.0, tf.square(x - 1.0), h * 1.0 + 0.0 + h, tf.cast(tf.cast(h, tf.float32), tf.float16)


print(*f(tf.constant([1.0, 2.0], tf.float64), tf.constant([0.5, 3.0], tf.float16)))
