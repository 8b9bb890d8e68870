import tensorflow as tf


@tf.function
def norm(x):
    return tf.sqrt(tf.reduce_sum(x * x))
