# A shape class with unknown dimensions and broadcasting
from itertools import zip_longest
from functools import reduce
import operator as op
class Shape:
    def __init__(self, dims): self._dims = tuple(dims)
    def __getitem__(self, k): return Shape(self._dims[k]) if isinstance(k, slice) else self._dims[op.index(k)]
    def __len__(self): return len(self._dims)
    def __eq__(self, o): return tuple(self) == tuple(o)
    def __hash__(self): return hash(self._dims)
    def __add__(self, o): return Shape([*self, *o])
    def __radd__(self, o): return Shape([*o, *self])
    def __repr__(self): return f"{self.__class__.__name__}({list(self._dims)})"
    def __str__(self): return str(self._dims).replace("None", "?")
    def __or__(self, o):
        out = []
        for a, b in zip_longest(reversed(self), reversed(o), fillvalue=1):
            if 1 not in (a, b) and None not in (a, b) and a != b: raise ValueError(f"{self} vs {o!r}")
            out.insert(0, b if a == 1 else a)
        return Shape(out)
s = Shape([None, 3, 1])
print(s, [s], s[1:], [2] + s, s | Shape([4]), (None, 3, 1) == s, s != [1], reduce(op.mul, s[1:], 1), {s: 1}[Shape(s)])
s += [7]; print("%s %r" % (s, s), f"{s} {s!r}")
try: s | Shape([2, 2])
except ValueError as e: print(e)
