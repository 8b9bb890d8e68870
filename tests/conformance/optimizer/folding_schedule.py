# A learning rate from constants.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(w, g):
    step = tf.constant(10.0)
    rate = 0.1 * tf.minimum(step / 100.0, tf.math.rsqrt(step)) * tf.pow(0.5, tf.floor(step / 4.0))
    return w - rate * g / (1.0 - tf.pow(0.9, step))


print(f(tf.constant([1.0, 2.0]), tf.constant([4.0, -4.0])))
