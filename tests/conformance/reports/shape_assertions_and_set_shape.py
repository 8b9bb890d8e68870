# Static shapes are refined by set_shape and ensure_shape.
import tensorflow as tf

@tf.function(input_signature=[tf.TensorSpec(None)])
def f(x):
    print(x.shape, x.shape.rank)
    y = tf.ensure_shape(x, [None, 2])
    z = tf.boolean_mask(y, y[:, 0] > 0)
    print(y.shape, z.shape, tf.where(y > 0).shape, tf.reshape(x, [-1]).shape, tf.reduce_sum(x).shape)
    z.set_shape([1, 2])
    return z
print(f(tf.constant([[1.0, 2.0], [-1.0, 0.0]])))
try:
    f(tf.ones([3]))
except Exception as e:
    print(type(e).__name__)
