# A gradient over a batch of unknown size.
import tensorflow as tf


@tf.function(input_signature=[tf.TensorSpec([None, 2]), tf.TensorSpec([2])])
def f(x, scale):
    with tf.GradientTape() as tape:
        tape.watch(scale)
        loss = tf.reduce_sum(tf.nn.relu(x * scale + 1.0) * x)
    return tape.gradient(loss, scale)


print(f(tf.constant([[1.0, -2.0], [3.0, 4.0]]), tf.constant([2.0, 1.0])))
