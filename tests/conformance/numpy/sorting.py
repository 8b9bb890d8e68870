# Sorting, searching and counting.
import numpy as np

a = np.array([3, 1, 2, 3, 1, 3])
print(np.sort(a), np.argsort(a, kind="stable"), np.unique(a, return_counts=True), np.bincount(a))
print(np.where(a > 2), np.where(a > 2, a, -1), np.nonzero(a == 1), np.searchsorted([1, 3, 5], 4))
print(np.clip(a, 2, 2.5), np.isin(a, [1, 2]), np.histogram(a, bins=2), np.eye(3)[a - 1].sum(0))
