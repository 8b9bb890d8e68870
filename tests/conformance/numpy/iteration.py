# Arrays iterate, unpack and convert to lists.
import numpy as np

a = np.arange(6, dtype=np.float32).reshape(3, 2)
for index, (first, second) in enumerate(a):
    print(index, first, second)
print(list(a[0]), a.tolist(), len(a), 3 in a, [int(v) for v in a.flat], dict(zip("ab", a[1])))
print(sorted(a[:, 0], reverse=True), list(reversed(a[0])), tuple(a.shape), np.array(list(zip(a[0], a[1]))))
print(np.array2string(a, precision=1, separator=", "), str(a[0, 1]), f"{a[0]}", np.array(range(3)))
