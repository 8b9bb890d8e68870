# Tables made of one_hot, eye, gather and linspace are constants.
import tensorflow as tf


@tf.function
def f(x):
    table = tf.one_hot([2, 0, 1], 3) + tf.eye(3) * 2.0
    weights = tf.gather(tf.linspace(0.0, 1.0, 5), [0, 2, 4])
    return tf.linalg.matvec(table, x) * weights


print(f(tf.constant([1.0, 2.0, 3.0])))
