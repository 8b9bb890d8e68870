# A large result is not worth folding, but its sum is small.
import tensorflow as tf


@tf.function
def f(x):
    big = tf.ones([400, 400]) * 2.0
    ramp = tf.range(50000.0)
    return x * tf.reduce_max(big), tf.reduce_max(ramp + x), tf.reduce_sum(tf.zeros([300, 300]) + x)


print(*f(tf.constant(2.0)))
