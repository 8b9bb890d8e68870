# Python values that are equal share a trace, whatever their types.
import tensorflow as tf


@tf.function
def f(x):
  return tf.constant(x)


for values in ([1, 1.0, True], [0.0, False, 0], [(1, 2), (1.0, 2.0)], [[2], [2.0]], ["1", b"1"]):
  print([f(v).dtype.name for v in values])
print(f.experimental_get_tracing_count())
print(f.pretty_printed_concrete_signatures(verbose=False))
