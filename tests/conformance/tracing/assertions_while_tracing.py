# Python's assert and static checks fire while tracing; tensor checks when the graph runs.
import tensorflow as tf


@tf.function
def f(x, n):
  assert x.shape.rank == 1, "rank"
  assert n > 0
  x.shape.assert_is_compatible_with([2])
  tf.debugging.assert_less(x, 10.0)
  return x * n


for args in ((tf.ones([2]), 1), (tf.ones([]), 1), (tf.ones([2]), 0), (tf.ones([3]), 1),
             (tf.fill([2], 11.0), 1), (tf.ones([2]), tf.constant(1.0))):
  try:
    print(f(*args))
  except Exception as e:
    print(type(e).__name__)
print(f.experimental_get_tracing_count())
