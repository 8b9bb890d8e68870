# Walking a traced graph.
import collections
import tensorflow as tf

w = tf.Variable([[1.0, 2.0]], name="w")


@tf.function
def f(x):
  with tf.name_scope("layer"):
    y = tf.matmul(x, w, name="product")
  return tf.nn.relu(y), tf.reduce_sum(y)


g = f.get_concrete_function(tf.TensorSpec([None, 1])).graph
print(collections.Counter(op.type for op in g.get_operations()))
op = g.get_operation_by_name("layer/product")
print(op.inputs, op.outputs, op.get_attr("transpose_a"), op.get_attr("T"))
print([c.name for c in op.outputs[0].consumers()], op.graph is g)
print(op.node_def)
print(g.get_tensor_by_name("Relu:0"), g.inputs, g.outputs, g.variables)
print(len(g.operations), g.structured_outputs, g.structured_input_signature)
