# Serializing objects through a registry
import json, sys
REGISTRY = {}
def register(cls=None, *, name=None):
    def add(c): REGISTRY[name or c.__name__] = c; c.key = name or c.__name__; return c
    return add(cls) if cls else add
@register
class Relu:
    def __init__(self, cap=None): self.cap = cap
@register(name="seq")
class Sequential:
    def __init__(self, layers): self.layers = layers
text = json.dumps(Sequential([Relu(), Relu(6.0)]), default=lambda o: {"class": o.key, "config": o.__dict__})
back = json.loads(text, object_hook=lambda d: REGISTRY[d["class"]](**d["config"]) if "class" in d else d)
print(text, [vars(l) for l in back.layers])
print(globals()["Relu"] is Relu, sorted(n for n, v in globals().items() if isinstance(v, type)), [a for a in dir(back) if not a.startswith("__")])
print(__import__("math").floor(2.5), Relu.__init__.__code__.co_varnames[1:], repr(Relu()).split(" at ")[0])
