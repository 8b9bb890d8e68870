# Dicts with integer, tuple and mixed keys.
import collections
import tensorflow as tf


@tf.function
def f(d):
  print("tracing", type(d).__name__, list(d))
  return d


one = tf.constant(1)
for d in ({2: one, 1: one}, {1: one, 2: one}, {(0, 1): one}, {"a": one, 1: one}, {None: one},
          collections.OrderedDict([(1, one), (2, one)]), collections.defaultdict(int, z=one), {"a b/c": one}):
  try:
    print(list(f(d)))
  except Exception as e:
    print(type(e).__name__)
print(f.get_concrete_function({"a b/c": one}).structured_input_signature)
