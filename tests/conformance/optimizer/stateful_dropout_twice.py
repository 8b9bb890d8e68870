# Two dropouts of one tensor have masks of their own.
import tensorflow as tf

tf.random.set_seed(1)


@tf.function
def f(x):
    return tf.nn.dropout(x, 0.5), tf.nn.dropout(x, 0.5), tf.nn.dropout(x, 0.0), tf.random.normal([2], 0.0, 1.0) * 0.0


print(*f(tf.ones([6])))
