# Python numbers are weak, while arrays and typed scalars promote.
import numpy as np

a = np.array([1, 2], np.int8)
f = np.array([1, 2], np.float32)
for result in (a + 1, a + 1.0, a + f, a * np.int64(2), f * np.float64(2), f * 2.0, a / a, a > 1, a ** 2):
    print(repr(result))
print((np.uint8([250]) + 10), (np.int32([1]) + f).dtype, (np.uint64([1]) + a).dtype)
try:
    a + 300
except OverflowError as e:
    print(type(e).__name__)
try:
    a += 0.5
except TypeError:
    print("cannot cast")
