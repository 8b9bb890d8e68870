# Copies, weak references and finalizers
import copy, weakref, gc
class Node:
    def __init__(self, name, kids=()): self.name, self.kids = name, list(kids)
    def __del__(self): print("free", self.name)
a = Node("a", [Node("b")]); s, d = copy.copy(a), copy.deepcopy(a)
print(s.kids is a.kids, d.kids[0] is a.kids[0]); s.name = "s"; d.name = "d"; d.kids[0].name = "d.b"
del s; del d
r = weakref.ref(a, lambda _: print("callback")); cache = weakref.WeakValueDictionary(k=a)
print(r().name, len(cache)); del a; print(r(), len(cache))
c = Node("cycle"); c.kids.append(c); del c; print("before"); gc.collect(); print("after")
grid = [[0] * 2] * 2; g = copy.deepcopy(grid); g[0][0] = 1; print(g, grid)
