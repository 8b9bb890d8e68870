# Ranges, grids and filled arrays.
import numpy as np

print(np.arange(0, 1, 0.25), np.arange(5, 0, -2), np.arange(3, dtype=np.float32), np.arange(3.0))
print(np.linspace(0, 10, 4, endpoint=False), np.logspace(0, 2, 3), np.full((2, 2), 7), np.ones_like([1, 2]))
print(np.identity(2, dtype=int), np.zeros(()), np.expand_dims([1, 2], 0), np.squeeze([[1], [2]]))
print(np.ones((2, 1, 3))[:, 0].shape, np.array([1, 2])[:, np.newaxis], np.broadcast_to(1, (2,)))
print(np.indices((2, 2)), np.fromfunction(lambda i, j: i + j, (2, 2)), np.interp(1.5, [1, 2], [10, 20]))
