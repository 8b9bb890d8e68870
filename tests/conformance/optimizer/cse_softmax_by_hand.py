# A softmax and its entropy, written without naming anything.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(x):
    p = tf.exp(x - tf.reduce_max(x)) / tf.reduce_sum(tf.exp(x - tf.reduce_max(x)))
    log_p = x - tf.reduce_max(x) - tf.math.log(tf.reduce_sum(tf.exp(x - tf.reduce_max(x))))
    return p, -tf.reduce_sum(p * log_p)


for result in f(tf.constant([1.0, 2.0, 0.0])):
    print(result)
