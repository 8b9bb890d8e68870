# Functions, methods and tf.functions as arguments.
import functools
import tensorflow as tf


@tf.function
def apply(fn, x):
  print("trace")
  return fn(x)


class Scale:
  def by_two(self, x):
    return x * 2


def logged(fn):
  @functools.wraps(fn)
  def wrapper(x):
    print("wrapper")
    return fn(x)
  return wrapper


def halve(x):
  return x / 2


s, x = Scale(), tf.constant(4.0)
traced, partial, wrapped = tf.function(halve), functools.partial(tf.add, 1.0), logged(halve)
for fn in (tf.sqrt, tf.sqrt, traced, traced, partial, partial, wrapped, halve):
  print(apply(fn, x).numpy())
print(apply(s.by_two, x).numpy(), apply(s.by_two, x).numpy())
print(apply.experimental_get_tracing_count())
