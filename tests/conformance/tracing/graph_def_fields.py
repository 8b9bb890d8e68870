# Reading attributes and constants out of a GraphDef.
import tensorflow as tf


@tf.function
def f(x):
  return tf.cast(tf.reshape(x, [2, -1]), tf.int32) + 7, tf.constant("hi"), x[::2] * 0.5


graph_def = f.get_concrete_function(tf.TensorSpec([None])).graph.as_graph_def()
for node in graph_def.node:
  print(node.name, node.op, list(node.input), sorted(node.attr))
  if node.op == "Const":
    print("  ", tf.make_ndarray(node.attr["value"].tensor), tf.as_dtype(node.attr["dtype"].type))
print([d.size for d in graph_def.node[0].attr["shape"].shape.dim])
print(graph_def.versions.producer, len(graph_def.node))
print(graph_def.node[-1])
