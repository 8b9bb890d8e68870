# The attributes of array nodes in a GraphDef.
import tensorflow as tf

@tf.function
def cut(x):
    left, right = tf.split(x[1:, ..., None], 2, axis=1)
    return tf.squeeze(tf.concat([right, left], 1), [-1]), tf.one_hot([0], 2)


for node in cut.get_concrete_function(tf.TensorSpec([3, 4])).graph.as_graph_def().node:
    if node.op not in ("Const", "Identity"):
        print(node)
