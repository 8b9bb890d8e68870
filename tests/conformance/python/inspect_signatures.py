# Looking at functions with inspect
import inspect, functools
from typing import Optional, List
def f(a, b: int = 2, /, *rest, c: "str", d: Optional[List[int]] = None, **kw) -> float:
    """First line.

    More.
    """
s = inspect.signature(f); print(s, list(s.parameters), s.parameters["c"].kind, s.return_annotation)
b = s.bind(1, c="x", z=3); b.apply_defaults(); print(b, b.args, b.kwargs)
print(inspect.getdoc(f), inspect.getfullargspec(f).kwonlyargs, inspect.isfunction(f), f.__code__.co_varnames, f.__kwdefaults__)
class M:
    def __init__(self, n=1): pass
    def call(self, x, training=False): pass
print(inspect.signature(M), inspect.signature(M().call), inspect.signature(functools.partial(M.call, None, training=True)))
print([n for n, _ in inspect.getmembers(M, inspect.isfunction)], inspect.ismethod(M().call))
