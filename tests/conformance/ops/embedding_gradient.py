# The gradient of a gather from a variable is sparse.
import tensorflow as tf

table = tf.Variable(tf.reshape(tf.range(8.0), [4, 2]))


def gradient(ids):
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(tf.gather(table, ids) ** 2)
    return tape.gradient(loss, table)


for run in (gradient, tf.function(gradient)):
    slices = run(tf.constant([[1, 3], [1, 0]]))
    print(type(slices).__name__, slices.indices, slices.values.numpy().tolist(), slices.dense_shape)
table.scatter_sub(slices)
print(table.numpy())
print([op.type for op in tf.function(gradient).get_concrete_function(tf.constant([1])).graph.get_operations()][-22:])
