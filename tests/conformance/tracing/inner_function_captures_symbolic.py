# A function defined in a trace captures that trace's tensors.
import tensorflow as tf


@tf.function
def outer(x):
  y = x * 2

  @tf.function
  def inner(z):
    return y + z

  return inner(x) + inner(tf.constant(1))


print(outer(tf.constant(3)))
g = outer.get_concrete_function(tf.constant(3)).graph
for op in g.get_operations():
  print(op.name, op.type, [t.name for t in op.inputs])
print(len(g.as_graph_def().library.function))
