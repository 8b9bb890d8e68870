# Rounding halves, and remainders of negative numbers.
import tensorflow as tf

x = tf.constant([-2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 2.675])
print(tf.round(x), tf.math.rint(x), tf.round(x * 100) / 100, tf.cast(x, tf.int64))
print(x % 2, x // 2, tf.math.floormod(x, -2), tf.truncatediv(tf.constant([-7, 7]), 2))
print(tf.math.ceil(x) - tf.floor(x), abs(x), tf.sign(x), divmod(7, 2))
