# A condition on a size that tracing knows, and a switch on a constant.
import tensorflow as tf


@tf.function
def f(x):
    y = tf.cond(tf.size(x) > 2, lambda: tf.reduce_sum(x), lambda: tf.reduce_max(x))
    return tf.switch_case(tf.constant(1), [lambda: y + 1.0, lambda: y * 2.0, lambda: -y])


print(f(tf.constant([1.0, 2.0, 4.0])))
