# Learning-rate schedules as closures and classes
import math
from itertools import islice, count
def step_decay(start, drop=0.5, every=3): return lambda epoch: start * drop ** (epoch // every)
class Cosine:
    def __init__(self, peak, total, warmup=2): vars(self).update(locals()); del self.self
    def __call__(self, t):
        if t < self.warmup: return self.peak * (t + 1) / self.warmup
        return 0.5 * self.peak * (1 + math.cos(math.pi * (t - self.warmup) / (self.total - self.warmup)))
for name, f in {"step": step_decay(0.1), "cos": Cosine(1e-3, 8)}.items():
    print(name.ljust(5), " ".join("%.2e" % v for v in islice(map(f, count()), 8)))
print(vars(Cosine(1, 2)))
