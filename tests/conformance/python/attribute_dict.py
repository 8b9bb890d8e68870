# Attribute access hooks for a hyperparameter bag
import copy
class HParams(dict):
    def __getattr__(self, k):
        try: return self[k]
        except KeyError: raise AttributeError(k) from None
    __setattr__ = dict.__setitem__
    def __delattr__(self, k): del self[k]
h = HParams(lr=0.1, sizes=[1]); h.epochs = 3; del h.lr
print(h, hasattr(h, "lr"), getattr(h, "lr", None), {**h}, type(h | {"a": 1}), type(h.copy()))
g = copy.deepcopy(h); g.sizes.append(2); print(type(g).__name__, g, h)
class Traced:
    def __getattribute__(self, k):
        print("get", k); return object.__getattribute__(self, k)
    def __setattr__(self, k, v):
        print("set", k); super().__setattr__(k, v)
    def __dir__(self): return ["b", "a"]
t = Traced(); t.x = 1; t.x += 1; print(dir(t))
class Proxy:
    def __init__(self, o): self.__dict__["o"] = o
    def __getattr__(self, k): return getattr(self.o, k)
p = Proxy([3]); p.append(4); print(p.o, p.__dict__)
try: len(p)
except TypeError as e: print(e)
