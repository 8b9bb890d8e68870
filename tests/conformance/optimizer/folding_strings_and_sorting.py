# Constants fold through ops on text and order too.
import tensorflow as tf


@tf.function
def f(x):
    label = tf.strings.join([tf.constant("a"), tf.strings.as_string(tf.constant(2) + 3)])
    top = tf.math.top_k(tf.constant([3.0, 9.0, 4.0]), 2).values
    return label, x * top + tf.cumsum(tf.ones([2])), tf.strings.length(label)


print(*f(tf.constant([1.0, 2.0])))
