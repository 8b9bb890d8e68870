# The gradient of a gather from a variable is IndexedSlices.
import tensorflow as tf

table = tf.Variable(tf.reshape(tf.range(8.0), [4, 2]))
def grad():
    with tf.GradientTape() as tape:
        loss = tf.reduce_sum(tf.nn.embedding_lookup(table, [1, 3, 1]) ** 2)
    return tape.gradient(loss, table)
for f in (grad, tf.function(grad)):
    g = f()
    print(type(g).__name__, g.indices.numpy(), g.values.numpy().tolist(), g.dense_shape.numpy())
    print(tf.convert_to_tensor(g))
