# Towers that share nothing but their input.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(x, a, b):
    towers = [tf.nn.softmax(tf.nn.relu(x @ w) @ w) for w in (a, b, a + b)]
    return tf.reduce_mean(tf.stack(towers), 0), tf.add_n(towers) / 3.0


print(*f(tf.constant([[1.0, -1.0]]), tf.eye(2), tf.ones([2, 2])))
