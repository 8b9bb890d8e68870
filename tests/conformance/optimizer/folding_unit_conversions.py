# Conversions there and back, in floats and integers.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(celsius, seconds):
    return (celsius * 9.0 / 5.0 + 32.0 - 32.0) * 5.0 / 9.0, (seconds * 60 * 60 + 5 - 5) * 2, 10 - (3 - seconds)


print(*f(tf.constant([0.0, 100.0]), tf.constant([1, 2])))
