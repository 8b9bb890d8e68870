# The FunctionDef of a trace, and the GraphDef of a call with a variable.
import tensorflow as tf

v = tf.Variable(1.0)


@tf.function
def bump(x):
  v.assign_add(x)
  return v * 2


c = bump.get_concrete_function(tf.constant(1.0))
print(c.function_def.signature)
print(c.graph.as_graph_def())
