# A loop with a conditional, in integers.
import tensorflow as tf


@tf.function
def f(n):
    steps = 0
    while n != 1:
        n = n // 2 if n % 2 == 0 else n * 3 + 1 + 0
        steps += 1 * 1
    return steps


print(f(tf.constant(6)))
