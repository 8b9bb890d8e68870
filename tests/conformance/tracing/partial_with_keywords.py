# functools.partial around and inside tf.function.
import functools
import tensorflow as tf


def affine(x, w, b=0.0):
  print("tracing", x, w, b)
  return x * w + b


x = tf.constant(1.0)
inside = tf.function(functools.partial(affine, w=tf.constant(3.0)))
print(inside(x), inside(x, b=1.0), inside(x, w=2.0))
print(inside.pretty_printed_concrete_signatures(verbose=False))
outside = functools.partial(tf.function(affine), b=x)
print(outside(x, 2.0), outside(x + 1, 2.0))
first = tf.function(functools.partial(affine, x), input_signature=[tf.TensorSpec([])])
print(first(4.0))
