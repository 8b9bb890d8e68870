# Counting values in bins.
import tensorflow as tf

values = tf.constant([0.1, 0.4, 0.45, 0.9, 0.99, 0.2])
bins = tf.cast(values * 4, tf.int32)
print(tf.math.bincount(bins), tf.math.bincount(bins, weights=values, minlength=5))
print(tf.reduce_sum(tf.one_hot(bins, 4, dtype=tf.int64), 0), tf.math.zero_fraction(bins))
print(tf.math.bincount([[0, 1, 1], [2, 2, 2]], axis=-1, binary_output=True))
