# A loop that fills a TensorArray.
import tensorflow as tf


@tf.function
def f(x):
    rows = tf.TensorArray(tf.float32, size=3)
    total = tf.zeros([2])
    for i in tf.range(3):
        total = total + x[i] * 1.0
        rows = rows.write(i, total)
    return rows.stack()


print(f(tf.reshape(tf.range(6.0), [3, 2])))
