# Checks, a stopped gradient and identities.
import tensorflow as tf


@tf.function
def f(x):
    tf.debugging.assert_positive(x)
    tf.debugging.assert_equal(tf.shape(x), [2])
    y = tf.debugging.check_numerics(tf.identity(tf.stop_gradient(x)), "x")
    return tf.ensure_shape(y, [2]) * 2.0


print(f(tf.constant([1.0, 2.0])))
