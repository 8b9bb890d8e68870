# Gradients through strided slices, masks and assignments by scatter.
import tensorflow as tf

x = tf.Variable(tf.reshape(tf.range(1.0, 13.0), [3, 4]))


@tf.function
def loss():
    edges = tf.reduce_sum(x[::2, ::-3] ** 2) + x[-1, 1]
    patched = tf.tensor_scatter_nd_update(x, [[0]], tf.zeros([1, 4]))
    return edges + tf.reduce_sum(tf.boolean_mask(patched, [True, True, False]))


with tf.GradientTape() as tape:
    value = loss()
print(value, tf.convert_to_tensor(tape.gradient(value, x)))
