# Variables made on the first call, from arguments, other variables and initializers.
import tensorflow as tf


class Dense(tf.Module):
  def __init__(self):
    self.w = None

  @tf.function
  def __call__(self, x):
    print("trace", x.shape)
    if self.w is None:
      self.w = tf.Variable(tf.ones([x.shape[-1], 2]), name="w")
      self.b = tf.Variable(self.w[0] * 3, name="b")
    return x @ self.w + self.b


d = Dense()
print(d(tf.ones([1, 3])))
print(d(tf.ones([2, 3])))
print(d.b, d.__call__.experimental_get_tracing_count())

state = {}


@tf.function
def running(x):
  if not state:
    state["v"] = tf.Variable(x * 2)
  return state["v"].assign_add(x)


print(running(tf.constant(1.0)), running(tf.constant(5.0)))
