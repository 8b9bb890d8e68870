# Transposes meet products that are transposed already.
import tensorflow as tf


@tf.function
def f(a, b):
    t = tf.transpose(a)
    return tf.matmul(t, b, transpose_a=True), tf.matmul(b, t) + t, tf.tensordot(a, b, 1), tf.einsum("ij,jk->ik", a, b)


print(*f(tf.constant([[1.0, 2.0], [3.0, 4.0]]), tf.constant([[0.0, 1.0], [2.0, 1.0]])))
