# Sinusoidal positions.
# tolerance: 1e-5
import tensorflow as tf

positions = tf.range(5, dtype=tf.float32)[:, tf.newaxis]
rates = 1 / tf.pow(10000.0, tf.cast(2 * (tf.range(6) // 2), tf.float32) / 6)
angles = positions * rates
print(tf.where(tf.range(6) % 2 == 0, tf.sin(angles), tf.cos(angles)))
