# run_functions_eagerly with nested functions, variables and datasets.
import tensorflow as tf

tf.config.run_functions_eagerly(True)


@tf.function(input_signature=[tf.TensorSpec([], tf.int32)])
def inner(x):
  v = tf.Variable(x)
  print("inner", tf.executing_eagerly(), tf.inside_function(), type(x).__name__)
  return v


@tf.function
def outer(x):
  return inner(x) + inner(1)


print(outer(tf.constant(2)), type(inner(3)).__name__)
plain = tf.function(lambda x: x * 2)
traced = tf.function(lambda y: plain(y)).get_concrete_function(tf.TensorSpec([]))
print([op.type for op in traced.graph.get_operations()])
tf.config.run_functions_eagerly(False)
try:
  outer(tf.constant(2))
except ValueError:
  print("ValueError")
