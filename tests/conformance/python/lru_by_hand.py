# A least-recently-used cache on OrderedDict, and UserDict
from collections import OrderedDict, UserDict
class LRU(OrderedDict):
    def __init__(self, size, *a, **k): self.size = size; super().__init__(*a, **k)
    def __getitem__(self, k): v = super().__getitem__(k); self.move_to_end(k); return v
    def __setitem__(self, k, v):
        super().__setitem__(k, v)
        if len(self) > self.size: print("evict", self.popitem(last=False)[0])
c = LRU(2, a=1, b=2); c["a"]; c.update(c=3); c.setdefault("d", 4); print(list(c), c.get("a"), list(reversed(c.keys())))
class Lower(UserDict):
    def __setitem__(self, k, v): super().__setitem__(k.lower(), v)
u = Lower(A=1); u.update({"B": 2}); print(u, u.data, len(u), "a" in u, isinstance(u, dict))
print(OrderedDict(a=1, b=2) == OrderedDict(b=2, a=1), OrderedDict.fromkeys("ba"), OrderedDict())
