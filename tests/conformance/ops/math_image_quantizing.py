# Pixels to floats and back.
import tensorflow as tf

pixels = tf.constant([[0, 17, 128], [200, 254, 255]], tf.uint8)
floats = tf.cast(pixels, tf.float32) / 255.0
print(floats)
print(tf.cast(tf.round(floats * 255), tf.uint8))
print(tf.cast(tf.clip_by_value(floats * 400, 0, 255), tf.uint8), tf.saturate_cast(floats * 400, tf.uint8))
print(pixels + pixels, pixels / 2, pixels // 3, tf.reduce_mean(pixels), tf.reduce_max(pixels, axis=0))
