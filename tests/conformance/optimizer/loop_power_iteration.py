# A loop whose body transposes the same matrix every time.
# tolerance: 1e-5
import tensorflow as tf


@tf.function
def f(a, v):
    for _ in tf.range(4):
        v = tf.transpose(a) @ (a @ v)
        v = v / tf.sqrt(tf.reduce_sum(v * v))
    return v


print(f(tf.constant([[2.0, 0.0], [1.0, 1.0]]), tf.ones([2, 1])))
