# Objects that hold tf.functions are copied.
import copy
import tensorflow as tf


class Net(tf.Module):
  def __init__(self):
    self.w = tf.Variable(2.0)

  @tf.function
  def __call__(self, x):
    print("trace")
    return self.w * x


online = Net()
print(online(tf.constant(1.0)))
target = copy.deepcopy(online)
online.w.assign(5.0)
print(online(tf.constant(1.0)), target(tf.constant(1.0)))
f = tf.function(lambda x: x + 1)
table = {f: "f"}
print(table[f])
