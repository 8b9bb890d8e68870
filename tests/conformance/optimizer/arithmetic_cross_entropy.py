# A binary cross entropy with its negations.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(logits, y):
    p = 1.0 / (1.0 + tf.exp(-logits))
    return -tf.reduce_mean(y * tf.math.log(p) + (1.0 - y) * tf.math.log(1.0 - p)), tf.math.log(tf.exp(logits) + 1.0)


print(*f(tf.constant([0.5, -1.0]), tf.constant([1.0, 0.0])))
