# A spec's name is part of the key, but a tensor fits any name.
import tensorflow as tf

f = tf.function(lambda x: x)
for name in ("a", "b", None, "a"):
  print(f.get_concrete_function(tf.TensorSpec([2], name=name)).inputs)
f(tf.ones([2]))
print(f.experimental_get_tracing_count())
g = tf.function(lambda y: y, input_signature=[tf.TensorSpec([None], name="a")])
for name in (None, "a", "b"):
  try:
    print(g.get_concrete_function(tf.TensorSpec([2], name=name)).inputs)
  except TypeError:
    print("TypeError")
plain, named = tf.TensorSpec([]), tf.TensorSpec([], name="a")
print(plain.is_subtype_of(named), named.is_subtype_of(plain))


class Incomplete(tf.types.experimental.TraceType):
  pass


try:
  Incomplete()
except TypeError:
  print("TypeError")
