# Picking an item out of a stack gives the item.
import tensorflow as tf


@tf.function
def f(a, b, c):
    stacked = tf.stack([a, b, c])
    first, second = tf.unstack(tf.stack([a, c]))
    return stacked[1] * 2.0, stacked[2:3], first - second, tf.stack([a, b], axis=1)[:, 0]


for result in f(tf.constant([1.0, 2.0]), tf.constant([3.0, 4.0]), tf.constant([5.0, 7.0])):
    print(result)
