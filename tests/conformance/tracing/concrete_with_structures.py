# Calling a concrete function with nested arguments, by structure and flat.
import tensorflow as tf


@tf.function
def f(batch, weights=(1.0, 2.0)):
  return {"sum": batch["b"] * weights[0] + batch["a"] * weights[1], "n": 2}


S = tf.TensorSpec
c = f.get_concrete_function({"b": S([None]), "a": S([None], name="first")})
one, two = tf.constant([1.0]), tf.constant([10.0])
for call in (lambda: c({"a": one, "b": two}, (1.0, 2.0)), lambda: c({"a": one, "b": two}), lambda: c(one, two),
             lambda: c(first=one, batch=two), lambda: c({"a": [1.0], "b": [2]}, (1.0, 2.0)),
             lambda: c({"a": one}, (1.0, 2.0)), lambda: c({"a": one, "b": two}, [1.0, 2.0]), lambda: c()):
  try:
    print(call())
  except Exception as e:
    print(type(e).__name__)
print(c.structured_outputs, c.output_shapes, c.output_dtypes, sep="\n")
