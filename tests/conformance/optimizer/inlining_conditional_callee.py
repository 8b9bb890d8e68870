# A callee's conditional is decided by the caller's constant.
import tensorflow as tf


@tf.function
def activate(x, leaky):
    return tf.maximum(x, 0.25 * x) if leaky else tf.nn.relu(x)


@tf.function
def f(x):
    return activate(x, tf.constant(True)) + activate(x, tf.constant(False)) + activate(x, tf.constant(True))


print(f(tf.constant([-4.0, 2.0])))
