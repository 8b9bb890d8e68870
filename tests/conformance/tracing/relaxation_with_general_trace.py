# reduce_retracing beside traces that were asked for by spec.
import tensorflow as tf


@tf.function(reduce_retracing=True)
def f(x, y):
  print("tracing", x.shape, y.shape)
  return tf.size(x) + tf.size(y)


f.get_concrete_function(tf.TensorSpec([None, 2]), tf.TensorSpec([1]))
for a, b in (([5, 2], [1]), ([5, 3], [1]), ([5, 2], [4]), ([], [4]), ([1, 1, 1], [9]), ([2], [])):
  print(int(f(tf.ones(a), tf.ones(b))))
print(f.get_concrete_function(tf.TensorSpec([7, 2]), tf.TensorSpec([1])).inputs)
