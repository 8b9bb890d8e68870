# Streaming mean and variance, and a histogram
import math, random, bisect, statistics
from dataclasses import dataclass
@dataclass
class Running:
    n: int = 0
    mean: float = 0.0
    m2: float = 0.0
    def __iadd__(self, x):
        self.n += 1; d = x - self.mean; self.mean += d / self.n; self.m2 += d * (x - self.mean); return self
    std = property(lambda self: math.sqrt(self.m2 / (self.n - 1)))
random.seed(1); xs = [random.uniform(-2, 2) for _ in range(200)]
r = Running()
for x in xs: r += x
print(r, math.isclose(r.std, statistics.stdev(xs)), statistics.median(xs), statistics.fmean(xs), sum(xs))
edges = [-1, 0, 1]; bins = [0] * 4
for x in xs: bins[bisect.bisect_right(edges, x)] += 1
print("\n".join(f"{i} {'█' * (n // 10):<8}{n}" for i, n in enumerate(bins)))
