# Shuffling, windowing and batching with generators
import random, collections, itertools
def shuffle(items, size, rng):
    pool = []
    for x in items:
        pool.append(x)
        if len(pool) >= size: yield pool.pop(rng.randrange(len(pool)))
    rng.shuffle(pool); yield from pool
def windows(items, n):
    it = iter(items); w = collections.deque(itertools.islice(it, n - 1), maxlen=n)
    for x in it: w.append(x); yield tuple(w)
def batch(items, n):
    it = iter(items)
    while chunk := list(itertools.islice(it, n)): yield chunk
class Dataset:
    def __init__(self, make): self.make = make
    def __iter__(self): return iter(self.make())
    def apply(self, f, *a): return Dataset(lambda: f(self, *a))
rng = random.Random(3)
ds = Dataset(lambda: range(8)).apply(shuffle, 3, rng).apply(windows, 2).apply(batch, 3)
for epoch in range(2): print(epoch, [tuple(zip(*b)) for b in ds])
g = (x for x in ds); next(g); g.close(); print(list(g))
