# set_seed restarts the draws of traced functions; a seed set in the body is frozen.
# tolerance: 1e-6
import tensorflow as tf


@tf.function
def pair():
  return tf.stack([tf.random.normal([]), tf.random.normal([], seed=1)])


@tf.function
def reseeded():
  tf.random.set_seed(5)
  return tf.random.uniform([2])


for _ in range(2):
  tf.random.set_seed(7)
  print(pair().numpy(), pair().numpy())
print(reseeded().numpy(), reseeded().numpy())
