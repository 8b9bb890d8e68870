# An unrolled polynomial with zero and one among its coefficients.
import tensorflow as tf


@tf.function
def f(x):
    y = tf.zeros_like(x)
    for coefficient in (1.0, 0.0, -2.0, 0.0, 1.0):
        y = y * x + coefficient
    total = 0.0
    for k in range(5):
        total += x * float(k)
    return y, total


print(*f(tf.constant([0.5, 2.0])))
