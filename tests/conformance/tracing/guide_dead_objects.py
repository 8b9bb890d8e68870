# A concrete function whose captured variable has been deleted.
import tensorflow as tf

outside = tf.Variable(3)


@tf.function
def f(x):
  return x * outside


traced = f.get_concrete_function(4)
print(traced(4))
del outside
try:
  print(traced(4))
except Exception as e:
  print(type(e).__name__)
