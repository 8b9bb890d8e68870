# An inner function creates its variable during an outer function's trace.
import tensorflow as tf

box = []


@tf.function
def inner(x):
  print("inner")
  if not box:
    box.append(tf.Variable(10.0))
  return box[0].assign_add(x)


@tf.function
def outer(x):
  print("outer")
  return inner(x) + inner(x)


print(outer(tf.constant(1.0)), outer(tf.constant(1.0)))
print(outer.experimental_get_tracing_count(), inner.experimental_get_tracing_count())
late = []


@tf.function
def later(x, make):
  if make and not late:
    with tf.init_scope():
      late.append(tf.Variable(1.0))
  return x


later(1.0, False)
try:
  print(later(1.0, True))
except ValueError:
  print("ValueError")
