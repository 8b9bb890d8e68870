# Building expression graphs with reflected and comparison operators
import itertools, operator
class Node:
    ids = itertools.count()
    def __init__(self, op, *inputs): self.op, self.inputs, self.id = op, inputs, next(self.ids)
    def __repr__(self): return f"{self.op}({', '.join(map(repr, self.inputs))})" if self.inputs else self.op
    def __bool__(self): raise TypeError("symbolic")
    def __getitem__(self, k): return Node("slice", self, k)
    __iter__ = None
    __hash__ = object.__hash__
for name in "add sub mul truediv pow matmul and mod".split():
    setattr(Node, f"__{name}__", lambda a, b, name=name: Node(name, a, b))
    setattr(Node, f"__r{name}__", lambda a, b, name=name: Node(name, b, a))
for name in "lt ge eq invert neg abs".split(): setattr(Node, f"__{name}__", lambda *a, name=name: Node(name, *a))
x = Node("x"); y = x; y += 1
print(2 ** -x / abs(y), [1] * x, "%d" % 3 + "s", 3 > x, ~(x == 1) & (0 <= x), x[1:, 0], (1, 2) + x, sum([x, x]), x in [x], {x: 1}[x])
for f in (lambda: 0 < x < 1, lambda: x in [1], lambda: x and 1, lambda: list(x), lambda: x // 2, lambda: max(x, x), lambda: x != 1, lambda: range(x)):
    try: f(); print("ok", end=" ")
    except TypeError: print("TypeError", end=" ")
print()
