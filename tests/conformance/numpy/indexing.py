# Basic, fancy and boolean subscripts.
import numpy as np

a = np.arange(24).reshape(2, 3, 4)
print(a[1, ::-1, 1:3], a[..., 0], a[:, None, 0].shape, a[-1, -1, -1])
print(a[[0, 1], [2, 0]], a[a % 5 == 0], a[:, [0, 2], 1], a[0][np.array([True, False, True])])
a[a > 20] = -1
a[0, :, 0] = [7, 8, 9]
a[1, 0] += 100
print(a)
try:
    a[2]
except IndexError as e:
    print(e)
