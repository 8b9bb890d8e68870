# What an input_signature makes of Python and NumPy values.
import numpy as np
import tensorflow as tf

for dtype, shape, values in [
    (tf.float32, [], [1, True, "a", np.int64(2), None, tf.Variable(1.5), tf.Variable(1)]),
    (tf.int32, [None], [[], [1.0], [1.5], (1, 2), range(2), np.array([1.5]), [tf.constant(1), 2], 3]),
    (tf.string, None, ["é", [b"a"], 1, np.array(["x"])]),
    (tf.bool, [], [True, 1]),
    (tf.int64, [], [2**40, tf.constant(1)])]:
  f = tf.function(lambda x: x, input_signature=[tf.TensorSpec(shape, dtype)])
  for value in values:
    try:
      print(f(value))
    except Exception as e:
      print(type(e).__name__)
