# A gather from a concatenation keeps its gradient sparse; second derivatives pass through slices.
import tensorflow as tf

table = tf.Variable([[1.0, 2.0], [3.0, 4.0]])
with tf.GradientTape() as tape:
    rows = tf.gather(tf.concat([tf.zeros([1, 2]), table], 0), [0, 2, 2, 1])
    loss = tf.reduce_sum(rows**2)
gradient = tape.gradient(loss, table)
print(type(gradient).__name__, gradient.indices, gradient.values, tf.convert_to_tensor(gradient))
x = tf.constant([1.0, 2.0, 3.0])
with tf.GradientTape() as outer:
    outer.watch(x)
    with tf.GradientTape() as inner:
        inner.watch(x)
        y = tf.reduce_sum(tf.concat([x[1:], x[:1]], 0) * tf.tile(x[:1], [3]) ** 2)
    slope = inner.gradient(y, x)
print(slope, outer.jacobian(slope, x))
