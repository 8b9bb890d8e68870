# What a trace captured, and in which order.
import numpy as np
import tensorflow as tf

small, large = tf.constant([1.0, 2.0]), tf.ones([200])
array = np.array([3.0, 4.0], np.float32)
frozen = tf.Variable(1.0, trainable=False, name="frozen")
weight = tf.Variable(2.0, name="weight")


@tf.function
def f(x):
  return x * weight + small + array + tf.reduce_sum(large) * frozen + weight


c = f.get_concrete_function(tf.TensorSpec([2]))
print([(t.dtype.name, tuple(t.shape)) for t in c.captured_inputs])
print([t.name for t in c.graph.internal_captures])
print([v.name for v in c.variables], [v.name for v in c.trainable_variables])
print(list(c.function_type.captures.values()))
array[0] = 100
print(c(tf.ones([2])))
outer = tf.function(lambda x: f(x)).get_concrete_function(tf.TensorSpec([2]))
print([op.type for op in outer.graph.get_operations()], [v.name for v in outer.variables])
