# py_function with several results, variables, gradients and a nested tf.function.
import tensorflow as tf

v = tf.Variable(1.0)
inner = tf.function(lambda x: x * 3)


def body(x, label):
  v.assign_add(x)
  print(label.numpy().decode(), float(x))
  return inner(x), [1, 2]


@tf.function
def f(x):
  y, pair = tf.py_function(body, [x, "got"], [tf.float32, tf.int64])
  pair.set_shape([2])
  return y, pair


print(f(tf.constant(2.0)), v.numpy())


@tf.function
def slope(x):
  with tf.GradientTape() as tape:
    tape.watch(x)
    y = tf.py_function(lambda t: t * t, [x], tf.float32)
  return tape.gradient(y, x)


print(slope(tf.constant(3.0)))
