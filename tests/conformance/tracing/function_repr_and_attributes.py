# What a tf.function object looks like.
import inspect
import tensorflow as tf


@tf.function
def f(x, y=2):
  """Doc."""
  return x * y


print(type(f), f)
print(f.__name__, f.name, f.python_function.__name__, f.input_signature)
print(inspect.signature(f))
print(isinstance(f, tf.types.experimental.PolymorphicFunction), callable(f))
c = f.get_concrete_function(tf.constant(1.0))
print(type(c), isinstance(c, tf.types.experimental.ConcreteFunction))
print(type(c.graph), c.graph.name, c.name)
print(c.inputs, c.outputs, c.output_dtypes, c.output_shapes)
f.calls = 3
print(f.calls)


class M:
  @tf.function
  def m(self, x):
    return x


m = M()
print(m.m is m.m, type(m.m).__name__, m.m.__name__, M.m(m, 1))
