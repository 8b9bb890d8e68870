# The ops and functions of a loop that updates a variable.
import tensorflow as tf

total = tf.Variable(0)


@tf.function
def f(n):
  i = tf.constant(0)
  while i < n:
    total.assign_add(i)
    i += 1
  return i


c = f.get_concrete_function(tf.TensorSpec([], tf.int32))
for node in c.graph.as_graph_def().node:
  print(node.name, node.op, list(node.input))
for fn in sorted(c.graph.as_graph_def().library.function, key=lambda fn: fn.signature.name):
  print(fn.signature.name, [a.name for a in fn.signature.output_arg], fn.signature.is_stateful)
  print([n.op for n in fn.node_def])
print(c(tf.constant(4)), total.numpy())
