# Gradients reach variables that are passed in, through nested calls and branches.
import tensorflow as tf


@tf.function
def loss(w, x):
  if x > 0:
    return w * w * x
  return w


@tf.function
def step(params, x):
  with tf.GradientTape() as tape:
    value = loss(params["w"], x) + params["b"]
  grads = tape.gradient(value, params)
  print([v.name for v in tape.watched_variables()])
  for key in params:
    if grads[key] is not None:
      params[key].assign_sub(0.5 * grads[key])
  return grads


kept = []
for w in (1.0, 3.0):
  params = {"w": tf.Variable(w, name="w"), "b": tf.Variable(0.0, name="b", trainable=False)}
  kept.append(params)
  print(step(params, tf.constant(2.0)), params["w"].numpy())
w = tf.Variable(4.0)
with tf.GradientTape() as tape:
  value = loss(w, tf.constant(1.0))
print(tape.gradient(value, w))
