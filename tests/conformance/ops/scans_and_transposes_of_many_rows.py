# Scans along the last axis of many rows, and transposes of each element size
import tensorflow as tf

x = tf.reshape(tf.range(36), [9, 4])
print(tf.cumsum(x, 1)[8], tf.math.cumprod(tf.cast(x, tf.float16), -1, exclusive=True, reverse=True)[2], tf.cumsum(tf.zeros([9, 0]), 1), tf.cumsum(tf.zeros([9, 3, 0]), 1).shape)
print(tf.transpose(tf.reshape(tf.range(24, dtype=tf.int64), [2, 3, 4])), tf.transpose(x)[::-1, ::2], tf.transpose(tf.strings.as_string(x[:2])))
