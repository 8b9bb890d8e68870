# Arrays are stacked, split, tiled and padded.
import numpy as np

a = np.arange(6).reshape(2, 3)
print(np.concatenate([a, a * 0.5], axis=1), np.stack([a, a]).shape, np.vstack([a, [9, 9, 9]]))
print(np.split(np.arange(6), 3), np.tile([1, 2], (2, 2)), np.repeat(a, 2, axis=0), np.pad(a, 1))
print(np.roll(a, 1), np.flip(a), np.hstack([a[0], 7]), np.diff([1, 4, 9]), np.insert(a[0], 1, 5))
print(np.c_[a[0], a[1]], np.r_[1:4, 0], np.meshgrid([1, 2], [3, 4]))
