# The parts under a concrete function.
import tensorflow as tf


@tf.function
def power(a, b):
  return a ** b


square = power.get_concrete_function(a=tf.TensorSpec(None, tf.float32), b=2)
print(square)
print(square(tf.constant(10.0)))
try:
  square(tf.constant(10.0), b=3)
except TypeError:
  print("TypeError")
double = tf.function(lambda a: a + a).get_concrete_function(tf.constant("a"))
atomic = double.inference_fn
print(atomic(tf.constant("b")), atomic.function_type)
print(double.function_type == double.function_type, double.function_type == square.function_type)
print(double.graph.name)
