# Divisions and subtractions with constants on both sides.
import tensorflow as tf


@tf.function
def f(x):
    return x / 2.0 / 4.0, 8.0 / (x * 2.0), (4.0 / x) * 2.0, 10.0 - (x - 3.0), (x * 6.0) / 2.0, 2.0 / (4.0 / x)


for result in f(tf.constant([1.0, -4.0])):
    print(result)
