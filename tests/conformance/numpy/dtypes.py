# Dtypes have names, limits and kinds.
import numpy as np

print(np.dtype("float32"), repr(np.dtype(int)), np.float32, np.zeros(1).dtype == np.float64)
print(np.iinfo(np.int32).max, np.finfo(np.float32).eps, np.finfo(float).max, np.ones(3, "i2").nbytes)
print(np.issubdtype(np.int8, np.integer), np.array([1.7, -1.7]).astype(int), np.array([1, "a"]))
print(np.array([1, 2.5]).dtype, np.array([True, 2]).dtype, np.array([]).dtype, np.array([None, 1]))
print(np.array([300]).astype(np.uint8), type(np.ones(1)), type(np.ones(1)[0]), type(np.ones(1).item()))
