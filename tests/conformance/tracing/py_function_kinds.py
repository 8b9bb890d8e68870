# py_function as a decorator, with no results, with errors, and numpy_function.
import numpy as np
import tensorflow as tf

seen = []


@tf.py_function(Tout=tf.float32)
def plus(x, y):
  print("eager", tf.executing_eagerly())
  return x + y


def fail(x):
  raise KeyError("no")


@tf.function
def f(x):
  tf.py_function(lambda v: seen.append(v.numpy()), [x], [])
  a = plus(x, 2.0)
  b = tf.numpy_function(lambda v: np.sqrt(v).astype(np.float32), [a], tf.float32)
  print(a, b)
  return b


print(f(tf.constant(2.0)), f(tf.constant(7.0)), seen)
try:
  tf.function(lambda: tf.py_function(fail, [1], tf.int32))()
except Exception as e:
  print(type(e).__name__)
try:
  print(tf.function(lambda: tf.numpy_function(lambda: np.float64(1), [], tf.float32))())
except Exception as e:
  print(type(e).__name__)
