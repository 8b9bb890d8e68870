# Functions made by a factory freeze what they close over.
import tensorflow as tf


def make(kind):
  state = {"python": 0, "tensor": tf.constant(0), "variable": tf.Variable(0)}[kind]

  @tf.function
  def read():
    return state + 0

  def bump():
    nonlocal state
    if kind == "variable":
      state.assign_add(1)
    else:
      state = state + 1

  return read, bump


for kind in ("python", "tensor", "variable"):
  read, bump = make(kind)
  first = read()
  bump()
  print(kind, first.numpy(), read().numpy(), len(read.get_concrete_function().captured_inputs))
adders = [tf.function(lambda x: x + i) for i in range(3)]
print([f(0).numpy() for f in adders])
