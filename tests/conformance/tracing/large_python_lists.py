# A Python list is a structure: a placeholder or a literal for each item.
import numpy as np
import tensorflow as tf

f = tf.function(lambda x: tf.reduce_sum(x))
for value in (list(range(200)), [tf.constant(i) for i in range(5)], np.arange(200), [np.int32(1), 2], [[1.0, 2.0], [3.0, 4.0]]):
  c = f.get_concrete_function(value)
  print(f(value).numpy(), len(c.inputs), [op.type for op in c.graph.get_operations()])
