# Metaclasses, __init_subclass__, descriptors and abstract classes
from abc import ABC, abstractmethod
class Positive:
    def __set_name__(self, owner, name): self.name = "_" + name
    def __get__(self, obj, owner=None): return self if obj is None else getattr(obj, self.name)
    def __set__(self, obj, value):
        if value <= 0: raise ValueError(self.name)
        setattr(obj, self.name, value)
class Layer(ABC):
    registry = {}
    units = Positive()
    def __init_subclass__(cls, /, key=None, **kw):
        super().__init_subclass__(**kw); Layer.registry[key or cls.__name__.lower()] = cls
    @abstractmethod
    def call(self, x): ...
    @property
    @abstractmethod
    def size(self): ...
class Dense(Layer, key="fc"):
    size = 3
    def call(self, x): return x * self.units
class Broken(Layer): pass
d = Dense(); d.units = 4
print(Layer.registry, d.call(2), vars(d), Dense.__mro__)
for f in (Broken, lambda: setattr(d, "units", 0)):
    try: f()
    except (TypeError, ValueError) as e: print(e)
class Singleton(type):
    made = {}
    def __call__(cls, *a):
        if cls not in cls.made: cls.made[cls] = super().__call__(*a)
        return cls.made[cls]
class Log(metaclass=Singleton): pass
print(Log() is Log(), type(Log), type("X", (Dense,), {"k": 1})().k, [k for k in Dense.__dict__ if not k.startswith("_")])
