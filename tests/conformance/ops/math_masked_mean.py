# A mean over padded sequences.
import tensorflow as tf

values = tf.constant([[1.0, 2.0, 3.0], [4.0, 0.0, 0.0], [0.0, 0.0, 0.0]])
mask = tf.cast(tf.sequence_mask([3, 1, 0], 3), values.dtype)
sums, counts = tf.reduce_sum(values * mask, 1), tf.reduce_sum(mask, 1)
print(sums / counts, tf.math.divide_no_nan(sums, counts))
print(tf.math.count_nonzero(values, axis=1), tf.reduce_any(tf.math.is_nan(sums / counts)))
