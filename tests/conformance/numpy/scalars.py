# Typed scalars print, format and compare like numbers.
import numpy as np

x = np.float32(0.1)
print(x, repr(x), f"{x}", f"{x:.3f}", float(x), [x], x == 0.1, x * 3, type(x + 1.0))
n = np.int64(7)
print(n // 2, n / 2, n % 4, -n, repr(n**2), "ab" * np.int32(2), [1, 2, 3][np.int32(1)], list(range(n)))
print(isinstance(np.float64(1), float), isinstance(x, float), isinstance(n, int), {n: 1}[7])
print(round(x, 2), round(np.float64(2.5)), "%d %.2f %s" % (n, x, x), repr(np.bool_(1)), sum([x, x]))
print(np.float32(1e20), np.float64(1e16), np.float32(16777216.0), max(x, 0.05), abs(-x))
