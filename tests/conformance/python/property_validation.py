# Properties with validation, deletion, overriding and caching
class Optimizer:
    def __init__(self, rate): self._cache = None; self.rate = rate
    @property
    def rate(self):
        "The step size."
        return self._rate
    @rate.setter
    def rate(self, v):
        if not 0 < v <= 1: raise ValueError(v)
        self._rate = v
    @rate.deleter
    def rate(self): print("reset"); self._rate = 0.01
    @property
    def name(self): return type(self).__name__.lower()
class Clipped(Optimizer):
    @Optimizer.rate.setter
    def rate(self, v): Optimizer.rate.fset(self, min(v, 0.5))
    @property
    def name(self): return super().name + "!"
class classproperty:
    def __init__(self, f): self.f = f
    def __get__(self, _, owner): return self.f(owner)
Clipped.label = classproperty(lambda c: c.__name__ * 2)
o = Clipped(3); o.rate /= 5; print(o.rate, o.name, Optimizer.rate.__doc__, Clipped.label, o.label); del o.rate; print(o.rate)
for k, v in [("rate", -1), ("name", "x")]:
    try: setattr(o, k, v)
    except (ValueError, AttributeError) as e: print(type(e).__name__)
