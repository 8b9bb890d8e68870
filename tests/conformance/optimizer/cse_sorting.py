# Sorting and ranking the same tensor.
import tensorflow as tf


@tf.function
def f(x):
    return tf.sort(x), tf.argsort(x), tf.sort(x, direction="DESCENDING"), tf.math.top_k(x, 3).indices, tf.unique(x).y, tf.unique(x).idx


print(*f(tf.constant([2.0, 9.0, 4.0])))
