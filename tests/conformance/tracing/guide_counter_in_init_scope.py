# A Python counter guards an update: once in the graph, once lifted out of it.
import tensorflow as tf


class Model(tf.Module):
  def __init__(self, lift):
    self.v = tf.Variable(0)
    self.counter = 0
    self.lift = lift

  @tf.function
  def __call__(self):
    if self.counter == 0:
      self.counter += 1
      if self.lift:
        with tf.init_scope():
          self.v.assign_add(1)
      else:
        self.v.assign_add(1)
    return self.v


for lift in (False, True):
  m = Model(lift)
  print([int(m()) for _ in range(3)], m().numpy())
