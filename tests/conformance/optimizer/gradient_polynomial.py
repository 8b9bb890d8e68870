# First and second derivatives of a polynomial.
import tensorflow as tf


@tf.function
def f(x):
    with tf.GradientTape() as outer:
        outer.watch(x)
        with tf.GradientTape() as inner:
            inner.watch(x)
            y = x * x * x + 2.0 * x**2.0 + x
        slope = inner.gradient(y, x)
    return slope, outer.gradient(slope, x)


print(*f(tf.constant(2.0)))
