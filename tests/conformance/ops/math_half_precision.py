# Half precision overflows and rounds.
import tensorflow as tf

x = tf.constant([0.1, 300.0, 2049.0], tf.float16)
print(x, x * x, x + 1, tf.reduce_sum(x), tf.cast(x, tf.float32))
print(tf.matmul(x[None, :2], x[:2, None]), tf.math.is_finite(x * x), tf.sqrt(x))
