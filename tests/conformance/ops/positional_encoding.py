# A table of positional encodings, from ranges and interleaved columns.
import tensorflow as tf

def encoding(length, depth):
    angles = tf.range(length, dtype=tf.float32)[:, tf.newaxis] / 100 ** (tf.range(0, depth, 2, tf.float32) / depth)
    table = tf.reshape(tf.stack([tf.sin(angles), tf.cos(angles)], -1), [length, depth])
    return tf.round(table[tf.newaxis, ...] * 100)


print(encoding(3, 4))
print(tf.function(encoding)(2, 4)[0, :, 1::2])
