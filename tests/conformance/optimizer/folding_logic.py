# Logic with a constant operand, and a selection by a constant.
import tensorflow as tf


@tf.function
def f(p, x, y):
    always = tf.logical_or(p, True)
    same = tf.logical_and(p, True)
    return always, same, tf.where(tf.constant(True), x, y), tf.where(tf.constant([False, False]), x + 1.0, y)


for result in f(tf.constant([True, False]), tf.constant([1.0, 2.0]), tf.constant([3.0, 4.0])):
    print(result)
