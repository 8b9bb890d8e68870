# Sums with subtractions in them, and one whose middle is used twice.
import tensorflow as tf


@tf.function
def f(a, b, c, d):
    middle = a + b + c
    return middle + d + a, middle * 2.0, a - b + c - d, sum([a, b, c, d]) / 4.0


print(*f(*[tf.constant([v, 2 * v]) for v in (1.0, 2.0, 4.0, 8.0)]))
