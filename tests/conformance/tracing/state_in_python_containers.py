# Tensors kept in a dict between calls of a traced function.
import tensorflow as tf

memo = {}


@tf.function
def f(x, key):
  if key not in memo:
    memo[key] = tf.range(3) * 2
  return x + memo[key]


print(f(tf.constant(1), "a"), f(tf.constant(2), "a"))
try:
  f(tf.constant([1]), "a")
except TypeError:
  print("TypeError")
memo["b"] = tf.range(3)
print(f(tf.constant(1), "b"), f(tf.constant([1]), "b"))
memo["b"] = tf.zeros([3], tf.int32)
print(f(tf.constant(1), "b"), memo["a"], f.experimental_get_tracing_count())
