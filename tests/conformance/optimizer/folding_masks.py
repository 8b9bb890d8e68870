# A causal mask and positions are made of constants.
import tensorflow as tf


@tf.function
def f(scores):
    n = scores.shape[0]
    mask = 1.0 - tf.linalg.band_part(tf.ones([n, n]), -1, 0)
    positions = tf.cast(tf.range(n)[:, None] - tf.range(n)[None, :], tf.float32)
    return scores + mask * -8.0 + tf.abs(positions) * 0.5


print(f(tf.ones([3, 3])))
