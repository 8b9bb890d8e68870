# An unrolled series.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(x):
    total, factorial = tf.zeros_like(x), 1.0
    for k in range(6):
        total += x ** float(k) / factorial
        factorial *= k + 1
    return total


print(f(tf.constant([0.5, 1.0])))
