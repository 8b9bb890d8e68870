# A binary tree with recursive generators and comparison
from dataclasses import dataclass, field
from typing import Optional, Iterator, Self
@dataclass(order=True)
class Tree:
    key: int
    left: Optional["Tree"] = field(default=None, compare=False)
    right: Optional["Tree"] = field(default=None, compare=False)
    def add(self, key) -> Self:
        side = "left" if key < self.key else "right"
        child = getattr(self, side)
        setattr(self, side, child.add(key) if child else Tree(key)); return self
    def __iter__(self) -> Iterator[int]:
        yield from self.left or (); yield self.key; yield from self.right or ()
    def __contains__(self, k): return any(k == v for v in self)
t = Tree(5)
for k in (2, 8, 1): t.add(k)
print(t, [*t], 8 in t, t > Tree(4), Tree.__annotations__["left"])
chain = Tree(0)
for k in range(1, 150): chain.add(k)
print(sum(chain), len(repr(chain)))
t.left.left = t; print(t.left)
