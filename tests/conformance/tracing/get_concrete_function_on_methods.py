# Concrete functions of methods, bound and unbound.
import tensorflow as tf


class Net:
  def __init__(self):
    self.v = None

  @tf.function
  def __call__(self, x, training=False):
    if self.v is None:
      self.v = tf.Variable(tf.ones(x.shape[-1:]))
    return x * self.v * (2.0 if training else 1.0)


net = Net()
c = net.__call__.get_concrete_function(tf.TensorSpec([None, 2]), training=True)
print(net.v.numpy(), c(tf.ones([1, 2])), c(x=tf.ones([1, 2]), training=True))
print(c.pretty_printed_signature(verbose=False), c.graph.name)
print(net(tf.ones([3, 2]), True).shape, net.__call__.experimental_get_tracing_count())
unbound = Net.__call__.get_concrete_function(net, tf.TensorSpec([2]))
print(unbound(tf.ones([2])), Net.__call__.experimental_get_tracing_count())
print(tf.function(net).get_concrete_function(tf.TensorSpec([2])).output_shapes)
