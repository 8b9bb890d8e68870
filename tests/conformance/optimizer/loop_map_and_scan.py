# The loops of tf.map_fn and tf.scan.
import tensorflow as tf


@tf.function
def f(x):
    doubled = tf.map_fn(lambda row: row * (tf.constant(1.0) + 1.0) + 0.0, x)
    return tf.scan(lambda total, row: total + row * 1.0, doubled)


print(f(tf.reshape(tf.range(6.0), [3, 2])))
