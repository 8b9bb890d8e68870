# default_rng draws from PCG64.
import numpy as np

rng = np.random.default_rng(0)
print(rng.random(3), rng.random(), rng.random(2, dtype=np.float32))
print(rng.normal(size=(2, 2)), rng.normal(), rng.standard_normal(3, dtype=np.float32))
print(rng.integers(0, 10, 6), repr(rng.integers(100)), rng.integers(1, 6, 4, endpoint=True))
print(rng.integers(0, 200, 5, dtype=np.uint8), rng.integers(2**50, size=2))
print(rng.choice(10, 4, replace=False), rng.choice([1.5, 2.5], 3), rng.choice(3, p=[0.2, 0.3, 0.5]))
print(rng.permutation(5), rng.uniform(2, 3, 2), rng.binomial(5, 0.5, 3))
many = rng.standard_normal(50000)
print(many.sum(), many.max(), many.min(), rng.standard_normal(50000, dtype="float32").max())
print(np.random.default_rng([1, 2**40, 3, 4, 5]).random())
