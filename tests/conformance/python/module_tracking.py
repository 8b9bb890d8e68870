# A module that tracks its attributes
class Param:
    _ids = iter(range(100))
    def __init__(self, *shape): self.shape, self.id = shape, next(Param._ids)
    __repr__ = lambda self: "P%d%s" % (self.id, self.shape)
class Module:
    def __new__(cls, *a, **k):
        self = super().__new__(cls); object.__setattr__(self, "_kids", {}); return self
    def __setattr__(self, k, v):
        if isinstance(v, (Param, Module)): self._kids[k] = v
        super().__setattr__(k, v)
    def __delattr__(self, k): self._kids.pop(k, None); super().__delattr__(k)
    def named(self, prefix=""):
        for k, v in self._kids.items():
            yield from v.named(f"{prefix}{k}.") if isinstance(v, Module) else [(prefix + k, v)]
    def __call__(self, *a, **k): return self.forward(*a, **k)
    def forward(self, x): raise NotImplementedError(type(self).__name__)
class Linear(Module):
    def __init__(self, i, o): self.w, self.b = Param(i, o), Param(o)
class Net(Module):
    def __init__(self):
        for i, dims in enumerate([(4, 8), (8, 1)]): setattr(self, f"l{i}", Linear(*dims))
n = Net(); del n.l1.b; print(dict(n.named()), list(vars(n)))
try: n(1)
except NotImplementedError as e: print(repr(e), isinstance(e, RuntimeError))
