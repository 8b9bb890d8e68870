# Caches, dispatch and wrappers
import functools
@functools.cache
def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)
print(fib(200), fib.cache_info(), fib.__name__)
@functools.singledispatch
def show(v): return "thing"
@show.register
def _(v: int): return "int"
@show.register(list)
def _(v): return [show(i) for i in v]
print(show([1, True, "s", [2]]))
class Data:
    @functools.cached_property
    def total(self): print("computing"); return 6
d = Data(); print(d.total, d.total)
class count_calls:
    def __init__(self, f): functools.update_wrapper(self, f); self.f, self.n = f, 0
    def __call__(self, *a): self.n += 1; return self.f(*a)
    def __get__(self, o, t): return functools.partial(self, o)
class K:
    @count_calls
    def m(self, v): "doc"; return v
print(K().m(1), K.__dict__["m"].n, K.__dict__["m"].__doc__, sorted([3, 1, 2], key=functools.cmp_to_key(lambda a, b: b - a)))
