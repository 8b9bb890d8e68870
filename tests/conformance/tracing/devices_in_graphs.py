# tf.device is recorded in the graph, also inside a branch.
import tensorflow as tf


@tf.function
def f(x):
  with tf.device("/cpu:0"):
    y = x * 2
    if y > 0:
      y = y + 1
      print(y)
    with tf.device(None):
      print(-y)
  print(y, y.device, (y + 1).device == "")
  return y


with tf.device("CPU:0"):
  print(f(tf.constant(1)), f(tf.constant(1)).device)
print(f.get_concrete_function(tf.constant(1)).graph.get_operation_by_name("mul").node_def)
