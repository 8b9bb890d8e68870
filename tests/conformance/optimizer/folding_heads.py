# Heads are split and merged by arithmetic on shapes.
import tensorflow as tf


@tf.function
def f(x):
    batch, length, width = tf.unstack(tf.shape(x))
    heads = tf.transpose(tf.reshape(x, [batch, length, 2, width // 2]), [0, 2, 1, 3])
    merged = tf.reshape(tf.transpose(heads, [0, 2, 1, 3]), [batch, length, width])
    return merged / tf.sqrt(tf.cast(width, tf.float32))


print(f(tf.reshape(tf.range(8.0), [1, 2, 4])))
