# Casts through wider and narrower dtypes.
import tensorflow as tf


@tf.function
def f(n, p):
    return tf.cast(tf.cast(n, tf.int64), tf.float32), tf.cast(tf.cast(p, tf.float32), tf.bool), tf.reshape(tf.cast(tf.reshape(n, [2, 1]), tf.float64), [2]), tf.bitcast(tf.bitcast(n, tf.float32), tf.int32), tf.bitcast(n, tf.int32)


print(*f(tf.constant([1, 2]), tf.constant([True, False])))
