# Reductions along axes.
import numpy as np
import tensorflow as tf

a = np.array([[1.5, -2.0, 3.25], [4.0, 0.5, -6.0]], np.float32)
print(a.sum(), a.mean(0), a.std(1), a.var(), a.max(1, keepdims=True), a.argmin(), a.argmax(axis=1))
print(np.median(a), np.percentile(a, [25, 75]), np.cumsum(a, 1), np.prod(a.shape), np.ptp(a))
print(repr(np.mean([1, 2, 4])), repr(np.sum(a > 0)), np.all(a), np.any(a > 5, axis=0))
print(np.mean([tf.constant(1.0), tf.constant(2.5)]), np.linalg.norm(a), np.average([1, 2], weights=[3, 1]))
