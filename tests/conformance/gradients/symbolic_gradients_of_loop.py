# tf.gradients through a loop, twice.
import tensorflow as tf

@tf.function
def f(x):
    y = tf.while_loop(lambda i, y: i < 3, lambda i, y: (i + 1, y * x), (0, x))[1]
    (dy,) = tf.gradients(y, x)
    return dy, tf.gradients(dy, [x])[0], tf.gradients(y, tf.constant(1.0))
print(f(tf.constant(2.0)))
