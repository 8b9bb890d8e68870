# Counting bits and hashing with integer ops.
import tensorflow as tf

@tf.function
def count_bits(n):
    count = tf.zeros_like(n)
    while tf.reduce_any(n > 0):
        count += n & 1
        n = tf.bitwise.right_shift(n, 1)
    return count

print(count_bits(tf.constant([0, 7, 255, 1024])))
h = tf.constant([1, 2, 3], tf.int64)
print((h * 2654435761) % 2**32, h ^ 5, ~h, tf.math.floormod(-h, 3), tf.truncatemod(-h, 3))
