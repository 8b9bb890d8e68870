# Flattening and mapping nested structures by hand
from collections import namedtuple, OrderedDict, abc
import dataclasses
Pair = namedtuple("Pair", "a b")
@dataclasses.dataclass
class Batch:
    x: list
    meta: dict
def tree_map(f, t):
    if dataclasses.is_dataclass(t): return dataclasses.replace(t, **{k.name: tree_map(f, getattr(t, k.name)) for k in dataclasses.fields(t)})
    if isinstance(t, abc.Mapping): return type(t)((k, tree_map(f, v)) for k, v in t.items())
    if isinstance(t, tuple) and hasattr(t, "_fields"): return t._make(tree_map(f, v) for v in t)
    if isinstance(t, (list, tuple, set)): return t.__class__(tree_map(f, v) for v in t)
    return f(t)
def paths(t, prefix=()):
    if isinstance(t, dict):
        for k in sorted(t): yield from paths(t[k], (*prefix, k))
    elif isinstance(t, (list, tuple)):
        for i, v in enumerate(t): yield from paths(v, prefix + (i,))
    else: yield "/".join(map(str, prefix)), t
t = {"z": Pair(1, [2, (3,)]), "o": OrderedDict(k={4})}
print(tree_map(lambda v: v * 10, [t, Batch([1], {"m": None or 2})]), dict(paths(t)), sep="\n")
