# Keywords that are no identifiers, and parameters with unusual names.
import tensorflow as tf


@tf.function
def f(_hidden, Upper, **features):
  print(_hidden, Upper, features)
  return tf.add_n(list(features.values()))


try:
  print(f(tf.constant(1), tf.constant(2), a=tf.constant(3), b_2=tf.constant(4)))
except Exception as e:
  print(type(e).__name__)


@tf.function
def g(x, /, y, *, self=1, name=None):
  print(x, y, self, name)
  return x


g(tf.constant(1), y=tf.constant(2), name="n")
print(g.pretty_printed_concrete_signatures(verbose=False))
