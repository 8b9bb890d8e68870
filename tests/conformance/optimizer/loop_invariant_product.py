# A graph loop whose body repeats a product that never changes.
import tensorflow as tf


@tf.function
def f(x, w, n):
    unused = tf.constant(0.0)
    for _ in tf.range(n):
        x = tf.matmul(x, tf.matmul(w, w))
        unused += 1.0
    return x


print(f(tf.constant([[1.0, 2.0]]), tf.constant([[1.0, 1.0], [0.0, 1.0]]), tf.constant(3)))
