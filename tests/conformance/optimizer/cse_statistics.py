# Statistics that each compute the mean again.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(x):
    return tf.reduce_mean(x), tf.math.reduce_variance(x), tf.math.reduce_std(x), tf.reduce_logsumexp(x), tf.reduce_max(x)


print(*f(tf.constant([1.0, 2.0, 6.0])))
