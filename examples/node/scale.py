import tensorflow as tf


@tf.function(input_signature=[tf.TensorSpec([None], tf.float32)])
def standardize(x):
    centered = x - tf.reduce_mean(x)
    return centered / tf.math.reduce_std(x)
