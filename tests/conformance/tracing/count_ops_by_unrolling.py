# How many ops a graph has as Python loops and helper functions are unrolled.
import collections
import tensorflow as tf


def layer(x):
  return tf.tanh(x * 2.0 + 1.0)


traced_layer = tf.function(layer)
for helper in (layer, traced_layer):
  for depth in (1, 5):
    @tf.function
    def net(x):
      for _ in range(depth):
        x = helper(x)
      return x

    graph = net.get_concrete_function(tf.TensorSpec([2])).graph
    counts = collections.Counter(n.op for n in graph.as_graph_def().node)
    print(depth, counts.most_common(), len(graph.as_graph_def().library.function))
for function in graph.as_graph_def().library.function:
  print(function.signature.name, [n.op for n in function.node_def], dict(function.ret))
