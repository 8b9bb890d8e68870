# Ops that undo themselves cancel in pairs.
import tensorflow as tf


@tf.function
def f(x, p):
    return -(-x) + 1.0, tf.logical_not(tf.logical_not(p)), tf.math.reciprocal(tf.math.reciprocal(x)) * 3.0


for result in f(tf.constant([2.0, -8.0]), tf.constant([True, False])):
    print(result)
