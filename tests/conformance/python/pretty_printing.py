# pprint and SimpleNamespace
from pprint import pprint, pformat
from types import SimpleNamespace, MappingProxyType
model = {"name": "net", "layers": [{"type": "Dense", "units": 64 * i, "activation": "relu", "use_bias": True} for i in range(1, 4)], "shape": (None, 28, 28)}
pprint(model); pprint(model, depth=1); print(pformat(list(range(5)), width=8))
ns = SimpleNamespace(lr=0.1); ns.epochs = 3; print(ns, vars(ns))
view = MappingProxyType({"a": 1}); print(view, view["a"], len(view), dict(view))
try: view["b"] = 2
except TypeError as e: print(e)
