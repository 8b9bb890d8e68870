# NumPy runs while tracing, so its results are constants of the graph.
import numpy as np
import tensorflow as tf

np.random.seed(1)


@tf.function
def noisy(x):
    print("tracing")
    return x + np.random.randn(2).astype(np.float32)


print(noisy(tf.zeros(2)), noisy(tf.zeros(2)), noisy(np.ones(2, np.float32)))
try:
    tf.function(lambda x: np.sum(x))(tf.ones(2))
except Exception as e:
    print(type(e).__name__)
