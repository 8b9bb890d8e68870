# NumPy code inside graphs, by py_function and numpy_function.
import numpy as np
import tensorflow as tf


def median(x):
  return np.median(x).astype(np.float32), np.int64(len(x))


@tf.function(input_signature=[tf.TensorSpec([None])])
def f(x):
  m, n = tf.numpy_function(median, [x], [tf.float32, tf.int64])
  print(m.shape, n.dtype)
  text = tf.py_function(lambda t: f"{t.numpy():.1f}", [m], tf.string)
  for i in tf.range(2):
    tf.py_function(lambda k: print("step", int(k)), [i], [])
  return tf.ensure_shape(m, []), n, text


print(f([3.0, 1.0, 2.0]))
print(f([1.0, 2.0]))
print(tf.py_function(lambda a, b: a + b, [1, 2], tf.int32), tf.numpy_function(np.sum, [[1, 2]], tf.int32))
