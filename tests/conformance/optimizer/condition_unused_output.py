# A conditional with a result that nothing uses, and branches that simplify.
import tensorflow as tf


@tf.function
def f(x, flag):
    if flag:
        y, z = x * 1.0 + (tf.constant(2.0) + 3.0), tf.exp(x)
    else:
        y, z = -(-x), tf.sin(x)
    return y


for flag in (True, False):
    print(f(tf.constant([1.0, 2.0]), tf.constant(flag)))
