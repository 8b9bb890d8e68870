# Axes of length one come and go.
import tensorflow as tf


@tf.function
def f(x):
    return tf.squeeze(x) * 2.0, x[None][0], x[...], x[::1, 0:3], tf.reshape(x[:, :, None], [2, 3]), tf.reverse(tf.reverse(x, [1]), [1])


print(*f(tf.reshape(tf.range(6.0), [2, 3])))
