# tf.function with other decorators, static and class methods, and properties.
import functools
import tensorflow as tf


def logged(fn):
  @functools.wraps(fn)
  def wrapper(*args, **kwargs):
    print("calling", fn.__name__, len(args), sorted(kwargs))
    return fn(*args, **kwargs)
  return wrapper


@tf.function
@logged
def inner(x, y=1):
  "Adds."
  return x + y


@logged
@tf.function
def outer(x, y=1):
  return x - y


for f in (inner, outer):
  print(f(tf.constant(3), y=2), f(tf.constant(4), y=2), f.__name__, f.__doc__)


class A:
  k = 3

  @staticmethod
  @tf.function
  def s(x):
    return x * 2

  @classmethod
  @tf.function
  def c(cls, x):
    return x * cls.k

  @property
  @tf.function
  def p(self):
    return tf.constant(self.k)


print(A.s(1), A().s(2), A.c(2), A().c(2), A().p)
