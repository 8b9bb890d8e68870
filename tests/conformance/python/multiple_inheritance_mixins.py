# Mixins, class methods and the method resolution order
class Base:
    made = 0
    def __init__(self, name="base", **kw): super().__init__(**kw); self.name = name; type(self).made += 1
    def config(self): return {"name": self.name}
    @classmethod
    def from_config(cls, c): return cls(**c)
    @staticmethod
    def version(): return 1
class Dropout(Base):
    def __init__(self, rate=0.5, **kw): super().__init__(**kw); self.rate = rate
    def config(self): return {**super().config(), "rate": self.rate}
class Norm(Base):
    def __init__(self, eps=1e-5, **kw): super(Norm, self).__init__(**kw); self.eps = eps
    def config(self): return super().config() | {"eps": self.eps}
class Block(Dropout, Norm):
    @classmethod
    def from_config(cls, c): print(super().version()); return super().from_config(c)
b = Block.from_config(Block(rate=0.1, name="b").config())
print(b.config(), [c.__name__ for c in Block.mro()], Block.made, Base.made, Base.__subclasses__(), Block.config.__qualname__, Block.from_config)
try:
    class Bad(Base, Dropout): pass
except TypeError as e: print(type(e).__name__)
print(b.config.__self__ is b, b.config == b.config, b.config is b.config, Block.__bases__, b.__class__.__module__)
