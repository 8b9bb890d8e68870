# A ring buffer that is a Sequence, and a custom Mapping
from collections.abc import Sequence, Mapping, Iterable, Callable, MutableMapping
from collections import namedtuple
import random
Step = namedtuple("Step", ["state", "reward"], defaults=[0.0])
class Ring(Sequence):
    def __init__(self, n): self.n, self.items = n, []
    def push(self, *a): self.items = [*self.items, Step(*a)][-self.n:]
    def __getitem__(self, i): return self.items[i]
    def __len__(self): return len(self.items)
r = Ring(3)
for i in range(5): r.push(i, i / 2)
random.seed(0)
print(list(reversed(r)), Step(3, 1.5) in r, r.index(Step(4, 2.0)), Step(*zip(*random.sample(r, 2))), Step._field_defaults)
class Frozen(Mapping):
    def __init__(self, **k): self._d = k
    def __getitem__(self, k): return self._d[k]
    def __iter__(self): return iter(self._d)
    def __len__(self): return len(self._d)
f = Frozen(a=1, b=2)
print(dict(f), (lambda **k: k)(**f), f.get("z", 0), list(f.items()), f == {"a": 1, "b": 2}, isinstance(f, MutableMapping), isinstance("s", Iterable), isinstance(len, Callable))
match f:
    case {"a": n}: print("mapping", n)
match r:
    case [first, *_]: print("sequence", first)
