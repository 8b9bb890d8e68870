# Concrete functions called from other traces, and wrapped again.
import tensorflow as tf

square = tf.function(lambda x: x * x).get_concrete_function(tf.TensorSpec([None]))


@tf.function
def f(x):
  y = square(x)
  print(y)
  return y + square(tf.constant([2.0]))


print(f(tf.constant([1.0, 3.0])))
print([op.type for op in f.get_concrete_function(tf.TensorSpec([2])).graph.get_operations()])
again = tf.function(f)
print(again(tf.constant([1.0, 1.0])), f.experimental_get_tracing_count())
print(tf.function(square)(tf.constant([5.0])))
print(tf.function(tf.add)(1, 2), tf.function(tf.nn.relu)(tf.constant(-1.0)))
