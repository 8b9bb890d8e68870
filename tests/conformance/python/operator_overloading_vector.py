# A vector class with operators
import math, functools
@functools.total_ordering
class Vec:
    __slots__ = ("x", "y")
    def __init__(self, x, y): self.x, self.y = x, y
    def __repr__(self): return f"Vec({self.x!r}, {self.y!r})"
    def __add__(self, o): return Vec(self.x + o.x, self.y + o.y) if isinstance(o, Vec) else NotImplemented
    def __radd__(self, o): return self if o == 0 else NotImplemented
    def __mul__(self, k): return Vec(self.x * k, self.y * k)
    __rmul__ = __mul__
    def __matmul__(self, o): return self.x * o.x + self.y * o.y
    def __neg__(self): return self * -1
    def __abs__(self): return math.hypot(self.x, self.y)
    def __eq__(self, o): return (self.x, self.y) == (o.x, o.y)
    def __lt__(self, o): return abs(self) < abs(o)
    def __round__(self, n=None): return Vec(round(self.x, n), round(self.y, n))
    def __format__(self, s): return f"<{self.x:{s}}, {self.y:{s}}>"
    def __iter__(self): yield self.x; yield self.y
    def __bool__(self): return bool(self.x or self.y)
    def __float__(self): return abs(self)
a, b = Vec(3, 4), Vec(0.55, -1)
print(sum([a, b]), 2 * a, a @ b, -a, abs(a), a >= b, max(a, b), round(b, 1), f"{a:.1f}", *a, not Vec(0, 0), math.sqrt(a))
for f in (lambda: a + 1, lambda: setattr(a, "z", 1), lambda: {a}, lambda: a / 2, lambda: len(a)):
    try: f()
    except Exception as e: print(type(e).__name__, e)
