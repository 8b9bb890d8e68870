# Broadcasts written three ways.
import tensorflow as tf


@tf.function
def f(x):
    return x * tf.ones([3, 2]), tf.broadcast_to(tf.broadcast_to(x, [2]), [2, 2]), tf.stack([x, x, x]), tf.tile(tf.tile(x, [1]), [2])


print(*f(tf.constant([1.0, 2.0])))
