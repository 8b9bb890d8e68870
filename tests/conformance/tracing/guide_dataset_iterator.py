# A dataset's iterator advances on every call, and iterators of one spec share a trace.
import sys
import tensorflow as tf


@tf.function
def consume(iterator):
  print("tracing")
  tf.print("Value:", next(iterator), output_stream=sys.stdout)


ds = tf.data.Dataset.from_tensor_slices([1, 2, 3])
it = iter(ds)
consume(it)
consume(it)
consume(iter(ds))
consume(it)
try:
  consume(it)
except tf.errors.OutOfRangeError:
  print("done")
