# With an unknown rank, only what holds for every shape is simplified.
import tensorflow as tf


@tf.function(input_signature=[tf.TensorSpec(None)])
def f(x):
    return x * 1.0 + 0.0, x * tf.ones([1]), tf.reshape(x, tf.shape(x)), tf.ones_like(x) * x, tf.size(x) * 1


print(*f(tf.constant(2.0)))
print(*f(tf.constant([[2.0, 3.0]])))
