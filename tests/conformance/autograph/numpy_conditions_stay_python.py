# NumPy values and shapes decide branches in Python.
import numpy as np
import tensorflow as tf

@tf.function
def f(x, mask=None):
    weights = np.array([1.0, 0.0, 2.0], np.float32)
    for i, w in enumerate(weights):
        if w > 0 and x.shape[0] > i:
            x = x + w
    if x.dtype == tf.float32 and len(x.shape) == 1 and mask is None:
        x = x[::-1]
    return x
c = f.get_concrete_function(tf.TensorSpec([3]))
print([op.type for op in c.graph.get_operations()], f(tf.range(3.0)))
