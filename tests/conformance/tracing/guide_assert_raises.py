# The guide's helper for expected errors, around calls that a signature rejects.
import contextlib
import tensorflow as tf


@contextlib.contextmanager
def expect(error_class):
  try:
    yield
  except error_class as e:
    print("Caught expected exception \n  {}:".format(error_class))
  else:
    raise Exception("no error")


@tf.function(input_signature=(tf.TensorSpec(shape=[None], dtype=tf.int32),))
def step(x):
  print("Tracing with", x)
  return tf.where(x % 2 == 0, x // 2, 3 * x + 1)


print(step(tf.constant([5, 6])))
with expect(TypeError):
  step(tf.constant([[1, 2], [3, 4]]))
with expect(TypeError):
  step(tf.constant([1.0, 2.0]))


@tf.function
def twice(a):
  return a + a


strings = twice.get_concrete_function(tf.constant("a"))
print(strings(a=tf.constant("c")))
with expect(tf.errors.InvalidArgumentError):
  strings(tf.constant(1))
print(strings)
print(strings.function_type)
for node in strings.graph.as_graph_def().node:
  print(f"{node.input} -> {node.name}")
