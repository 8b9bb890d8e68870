# Nested loops with a conditional and a break.
import tensorflow as tf


@tf.function
def f(n):
    count = 0
    for i in tf.range(n):
        for j in tf.range(i + 0):
            if (i * j) % 2 == 1 * 0:
                count += 1
            if count > 20:
                break
    return count


print(f(tf.constant(6)))
