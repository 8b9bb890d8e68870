# Arrays choose their digits, notation and wrapping from their values.
import numpy as np
import tensorflow as tf

print(np.array([1e-5, 1.0]), np.array([1e10, 1.5]), np.array([0.1, 0.25, np.nan, -np.inf]))
print(repr(np.linspace(0, 1, 12, dtype=np.float32)))
print(np.arange(2000))
print(repr(np.zeros((0, 3))), repr(np.arange(1200.0).reshape(40, 30)))
print(repr(np.array([True, False])), repr(np.array(3.5)), np.float16([0.1, 1000]))
np.set_printoptions(precision=3, suppress=True)
print(np.array([1e-5, 3.14159]), tf.constant([1e-5, 3.14159]))
