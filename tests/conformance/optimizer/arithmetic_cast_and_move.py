# Casts around ops that only move data.
import tensorflow as tf


@tf.function
def f(image):
    moved = tf.transpose(tf.cast(image, tf.float32), [1, 0])
    flat = tf.reshape(tf.cast(image, tf.float32), [-1])
    return moved / 2.0, flat, tf.cast(tf.cast(image, tf.int64), tf.int32)


for result in f(tf.constant([[1, 2, 3], [4, 5, 6]], tf.uint8)):
    print(result)
