# A cache keyed by argument types, as a descriptor with a cache for each instance
import functools, inspect, weakref, types
class traced:
    def __init__(self, f):
        self.f, self.cache, self.bound = f, {}, weakref.WeakKeyDictionary(); functools.update_wrapper(self, f)
    def __get__(self, obj, cls):
        if obj is None: return self
        if obj not in self.bound:
            ref = weakref.ref(obj)
            self.bound[obj] = traced(lambda *a, **k: self.f(ref(), *a, **k))
        return self.bound[obj]
    def __call__(self, *a, **k):
        b = inspect.signature(self.f).bind(*a, **k); b.apply_defaults()
        key = tuple((n, type(v).__name__) for n, v in b.arguments.items())
        if key not in self.cache: print("trace", key); self.cache[key] = True
        return self.f(*b.args, **b.kwargs)
@traced
def scale(x, by=2): return x * by
print(scale(1), scale(2, by=3), scale("a"), len(scale.cache), inspect.signature(scale))
class M:
    @traced
    def go(self, x): return x
a, b = M(), M(); a.go(1); a.go(2); b.go(1); print(len(M.go.bound)); del a; print(len(M.go.bound))
b.extra = types.MethodType(lambda self, v: (type(self).__name__, v), b); print(b.extra(4))
