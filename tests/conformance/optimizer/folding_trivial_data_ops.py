# Slices, tiles, pads and reductions that change nothing are dropped.
import tensorflow as tf


@tf.function
def f(x):
    y = tf.tile(x, [1, 1])[:, :]
    y = tf.pad(y, [[0, 0], [0, 0]])
    y = tf.slice(y, [0, 0], [-1, -1])
    y = tf.transpose(y, [0, 1])
    return tf.reduce_sum(y, axis=0) + 1.0, tf.reduce_mean(y, axis=[]), tf.stack([x]), tf.concat([x], 0)


for result in f(tf.constant([[1.0, 2.0, 3.0]])):
    print(result)
