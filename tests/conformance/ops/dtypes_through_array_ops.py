# Small and unsigned dtypes keep through array ops, and index dtypes may differ.
import numpy as np
import tensorflow as tf

for dtype in (tf.int8, tf.uint8, tf.int16, tf.uint32, tf.float16, tf.float64, tf.bool):
    x = tf.cast(tf.constant([[1, 0], [2, 3]]), dtype)
    y = tf.concat([tf.transpose(x), tf.zeros_like(x[:1]), tf.ones([1, 2], dtype)], 0)
    print(tf.gather(tf.reshape(y, tf.constant([-1], tf.int64)), np.array([1, 3, 7])), tf.pad(x[0], [[1, 0]]))
print(tf.shape(x, out_type=tf.int64), tf.size(x, tf.int64), tf.one_hot(tf.constant([1], tf.uint8), 2))
print(tf.fill(tf.constant([2], tf.int64), np.float32(1)), tf.broadcast_to(True, [2]), tf.tile(["a"], np.array([2])))
