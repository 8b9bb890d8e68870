# Results without elements are known.
import tensorflow as tf


@tf.function
def f(x):
    nothing = x[:0]
    return nothing * 2.0, tf.concat([nothing, x], 0), tf.reduce_sum(tf.exp(nothing))


print(*f(tf.constant([1.0, 2.0])))
