# Seeded draws while tracing and while running.
# tolerance: 1e-6
import random
import numpy as np
import tensorflow as tf

tf.random.set_seed(1)
np.random.seed(0)
random.seed(0)


@tf.function
def draw(tag):
  return random.random(), np.random.rand(), tf.random.uniform([]), tf.random.uniform([], seed=3)


for tag in "aab":
  print([round(float(v), 5) for v in draw(tag)])
tf.random.set_seed(1)
print([round(float(v), 5) for v in draw("a")])
