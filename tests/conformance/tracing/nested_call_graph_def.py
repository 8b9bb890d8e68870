# The whole GraphDef of a function that calls another.
import tensorflow as tf


@tf.function
def inner(x, y):
  return x * y + 1


@tf.function
def outer(x):
  return inner(x, tf.constant([2, 3]))


print(outer.get_concrete_function(tf.TensorSpec([None], tf.int32)).graph.as_graph_def())
