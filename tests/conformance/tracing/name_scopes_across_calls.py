# Name scopes stop at a function's border.
import tensorflow as tf


@tf.function
def inner(x):
  print(repr(tf.get_current_name_scope()), (x + 1).name)
  return x


@tf.function
def outer(x):
  with tf.name_scope("block"):
    y = inner(x)
    with tf.name_scope("sub") as scope:
      z = tf.identity(y, name="out")
  with tf.name_scope("block"):
    w = tf.add(z, 1, name="out")
  print(scope, y.name, z.name, w.name, tf.identity(w, "out").name, tf.identity(w, "out").name)
  return w


with tf.name_scope("eager"):
  outer(tf.constant(1))
try:
  tf.function(lambda x: tf.identity(x, name="a b"))(tf.constant(1))
except ValueError:
  print("ValueError")
