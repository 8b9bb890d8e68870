# A seed gives the legacy functions of np.random their well-known values.
import numpy as np

np.random.seed(42)
print(np.random.rand(2, 3), np.random.randn(3), np.random.randn(), np.random.random())
print(np.random.randint(0, 10, 8), np.random.randint(5), np.random.randint(-3, 3, (2, 2), dtype=np.int32))
print(np.random.randint(0, 256, 7, dtype=np.uint8), np.random.randint(0, 2, 5, dtype=bool), np.random.randint(2**40))
print(np.random.uniform(-1, 1, 3), np.random.normal([0, 10], 2.0), np.random.exponential(2, 2))
print(np.random.choice(5, 3), np.random.choice(["a", "b", "c"]), np.random.choice(6, 4, replace=False))
print(np.random.choice(4, 5, p=[0.1, 0.2, 0.3, 0.4]), np.random.choice(4, 3, False, [0.1, 0.2, 0.3, 0.4]))
items = list("abcde")
np.random.shuffle(items)
print(items, np.random.permutation(6), np.random.permutation(np.eye(3)))
print(np.random.binomial(1, 0.7, 8), np.random.binomial(10, 0.3), np.random.poisson(3, 4))
print(np.random.RandomState(0).randn(1000).sum(), np.random.randint([1, 5], [10, 7]))
