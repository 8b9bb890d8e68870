# An error in the body leaves the cache and the eager state usable.
import tensorflow as tf


class Custom(Exception):
  pass


@tf.function
def f(x, error=None):
  with tf.name_scope("inside"):
    y = x + 1
    if error:
      raise error("no")
  return y


for error in (Custom, KeyError, OSError, KeyboardInterrupt, SystemExit, None):
  try:
    print(f(tf.constant(1), error))
  except BaseException as e:
    print(type(e).__name__, tf.executing_eagerly(), repr(tf.get_current_name_scope()))
print(f.experimental_get_tracing_count())


@tf.function
def guarded(x):
  try:
    return f(x, Custom)
  except Custom:
    return x * 10


print(guarded(tf.constant(2)))
