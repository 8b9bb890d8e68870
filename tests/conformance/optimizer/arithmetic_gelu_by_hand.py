# An activation written out, with its constants.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(x):
    return 0.5 * x * (1.0 + tf.tanh(tf.sqrt(2.0 / 3.14159) * (x + 0.044715 * tf.pow(x, 3))))


print(f(tf.constant([-1.0, 0.5, 2.0])))
