# A flattening that asks for the batch size twice.
import tensorflow as tf


@tf.function(input_signature=[tf.TensorSpec([None, 2, 3])])
def f(x):
    flat = tf.reshape(x, [tf.shape(x)[0], -1])
    again = tf.reshape(flat, [tf.shape(flat)[0], 6])
    return again * tf.cast(tf.rank(x), tf.float32), tf.reduce_prod(tf.shape(x)), tf.zeros_like(x) + x


for result in f(tf.ones([1, 2, 3])):
    print(result)
