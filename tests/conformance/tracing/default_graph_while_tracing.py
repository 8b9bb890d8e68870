# The graph under construction, seen from the body.
import tensorflow as tf


@tf.function
def f(x):
  y = x + 1
  print(y.graph.name, y.op.type, y.graph is x.graph, y.op.inputs[1])
  print(tf.executing_eagerly(), tf.inside_function())
  print([op.name for op in tf.compat.v1.get_default_graph().get_operations()])
  with tf.init_scope():
    print(tf.executing_eagerly(), tf.inside_function())
  return y


f(tf.constant(1))
