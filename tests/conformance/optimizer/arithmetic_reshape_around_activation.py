# An activation between two reshapes, and a reshape that keeps an unknown batch.
import tensorflow as tf


@tf.function(input_signature=[tf.TensorSpec([2, 3]), tf.TensorSpec([None, 2])])
def f(x, batch):
    return tf.reshape(tf.nn.relu(tf.reshape(x, [6])), [3, 2]), tf.reshape(batch, [-1, 2]) + 1.0


print(*f(tf.constant([[1.0, -2.0, 3.0], [-4.0, 5.0, 6.0]]), tf.ones([3, 2])))
