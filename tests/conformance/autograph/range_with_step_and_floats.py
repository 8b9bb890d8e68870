# Loops over tf.range with steps, floats and int64.
import tensorflow as tf

@tf.function
def show(*args):
    last = tf.cast(-1, args[0].dtype)
    for last in tf.range(*args):
        tf.print(last, end=" ")
    tf.print("|", last)
c = tf.constant
show(c(5), c(0), c(-2))
show(c(0.0), c(1.0), c(0.25))
show(c(3, tf.int64))
show(c(2), c(2))
