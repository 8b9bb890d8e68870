# Bounds and masks that are constants.
import tensorflow as tf


@tf.function
def f(x):
    limit = tf.reduce_max(tf.constant([1.0, 3.0]))
    mask = tf.sequence_mask(2, 3)
    return tf.clip_by_value(x, -limit, limit), tf.where(mask, x, tf.zeros_like(x)), tf.boolean_mask(x, mask)


print(*f(tf.constant([-5.0, 2.0, 7.0])))
