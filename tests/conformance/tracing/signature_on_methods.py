# input_signature on methods, with keywords, and in eager mode.
import tensorflow as tf


class Scaler(tf.Module):
  def __init__(self, k):
    self.k = tf.Variable(k)

  @tf.function(input_signature=[tf.TensorSpec([None], tf.float32), tf.TensorSpec([], tf.float32)])
  def apply(self, x, shift=1.0):
    return x * self.k + shift


s = Scaler(2.0)
print(s.apply([1, 2]), s.apply(shift=3, x=[1.0]))
print(s.apply.input_signature)
print(s.apply.get_concrete_function().structured_input_signature)
print(s.apply.pretty_printed_concrete_signatures().split("Captures")[0])
tf.config.run_functions_eagerly(True)
print(s.apply(tf.constant([[1.0]])))
tf.config.run_functions_eagerly(False)
print(s.apply.get_concrete_function()(tf.constant([4.0]), tf.constant(0.0)))
try:
  print(s.apply.get_concrete_function()(tf.constant([4.0])))
except TypeError:
  print("TypeError")
