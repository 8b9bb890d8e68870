# A second derivative through a graph loop and a branch.
import tensorflow as tf

@tf.function
def power(x, n):
    with tf.GradientTape() as outer:
        outer.watch(x)
        with tf.GradientTape() as inner:
            inner.watch(x)
            y = tf.constant(1.0)
            for i in tf.range(n):
                y = y * x if i != 1 else y * 2.0
        dy = inner.gradient(y, x)
    return y, dy, outer.gradient(dy, x)
print([float(t) for t in power(tf.constant(3.0), tf.constant(4))])
