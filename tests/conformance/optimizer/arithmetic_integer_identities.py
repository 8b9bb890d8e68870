# Integer arithmetic with zeros and ones.
import tensorflow as tf


@tf.function
def f(n, m):
    return (n * 1 + 0) // 1, n - 0 + m * 0, -n + m, n**1 + n**2, 0 - m, n - (-m) - (-1)


print(*f(tf.constant([3, -4]), tf.constant([5, 6])))
