# Newton's method with a limit on its steps.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(a):
    return tf.while_loop(lambda x: tf.abs(x * x - a) > 1e-4 * a, lambda x: (x - (x * x - a) / (2.0 * x),), (a / 2.0,), maximum_iterations=20)


print(f(tf.constant(9.0)))
