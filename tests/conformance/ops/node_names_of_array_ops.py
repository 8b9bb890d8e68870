# The names that array functions give their nodes.
import tensorflow as tf

def build(x, n):
    tf.zeros_like(x), tf.ones([n, 2]), tf.range(n), tf.one_hot(n, 3), tf.eye(2)
    tf.boolean_mask(x, x > 0)
    tf.repeat(x, 2), tf.repeat(x, [1, 2, 0], 0), tf.stack([x, x], 1), tf.unstack(x), tf.split(x, [1, 2])
    tf.sequence_mask(n, 3), tf.where(x > 0), tf.meshgrid(x, x), tf.size(x), tf.expand_dims(x, -1)


graph = tf.function(build).get_concrete_function(tf.ones(3), tf.constant(2)).graph
for op in graph.get_operations():
    print(op.name, op.type)
