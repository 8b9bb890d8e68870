# Keeping the k largest entries of each row.
import numpy as np
import tensorflow as tf

@tf.function
def keep_top(x, k):
    _, places = tf.math.top_k(x, k)
    rows = tf.broadcast_to(tf.range(tf.shape(x)[0])[:, None], tf.shape(places))
    mask = tf.scatter_nd(tf.stack([rows, places], -1), tf.ones_like(places), tf.shape(x))
    same = tf.reduce_max(tf.one_hot(places, x.shape[-1], dtype=tf.int32), axis=1)
    tf.debugging.assert_equal(mask, same)
    return tf.where(mask > 0, x, -np.inf)


print(keep_top(tf.constant([[1.0, 5.0, 3.0], [9.0, 2.0, 4.0]]), 2))
