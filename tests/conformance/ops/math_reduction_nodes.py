# The nodes that reductions and clipping leave in a graph.
import tensorflow as tf

@tf.function
def summary(x):
    scaled = tf.clip_by_value(x / tf.norm(x), -0.5, 0.5)
    return tf.math.reduce_std(scaled, axis=0), tf.argmax(scaled, 1), tf.sort(x)[..., -1], tf.cast(tf.reduce_any(x > 1), tf.int32)

for node in summary.get_concrete_function(tf.TensorSpec([None, 3])).graph.as_graph_def().node:
    print(node.name, node.op, list(node.input))
