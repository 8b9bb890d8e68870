# Newton's method with nested tapes inside a graph loop.
# tolerance: 1e-5
import tensorflow as tf

@tf.function
def minimize(x):
    for _ in tf.range(6):
        with tf.GradientTape() as outer:
            outer.watch(x)
            with tf.GradientTape() as inner:
                inner.watch(x)
                y = x ** 4 - 3 * x ** 2 + x
            dy = inner.gradient(y, x)
        x -= dy / outer.gradient(dy, x)
    return x
print(minimize(tf.constant(2.0)), minimize(tf.constant(-2.0)))
