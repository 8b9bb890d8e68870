# Switching graphs off and on again.
import tensorflow as tf


@tf.function
def mse(y_true, y_pred):
  print("Calculating MSE!")
  return tf.reduce_mean(tf.pow(y_true - y_pred, 2))


a, b = tf.constant([1, 5, 3]), tf.constant([4, 4, 0])
for eagerly in (False, True, False):
  tf.config.run_functions_eagerly(eagerly)
  for _ in range(2):
    error = mse(a, b)
  print(error, tf.config.functions_run_eagerly(), mse.experimental_get_tracing_count())
tf.config.run_functions_eagerly(True)
print(mse.get_concrete_function(a, a[:1])(a, a[:1]))


class Box:
  @tf.function
  def get(self, x):
    return [x, 1]


print(Box().get(2))
