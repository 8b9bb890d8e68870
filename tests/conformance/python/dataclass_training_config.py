# Dataclasses as a training configuration
from dataclasses import dataclass, field, asdict, astuple, replace, fields, FrozenInstanceError, InitVar
from typing import ClassVar, Optional
@dataclass(frozen=True, order=True)
class Optimizer:
    name: str = "sgd"
    rate: float = 1e-3
@dataclass
class Config:
    count: ClassVar[int] = 0
    layers: list[int] = field(default_factory=lambda: [8, 4])
    optimizer: Optimizer = Optimizer()
    note: Optional[str] = field(default=None, repr=False, compare=False)
    scale: InitVar[int] = 1
    def __post_init__(self, scale):
        self.layers = [n * scale for n in self.layers]
        Config.count += 1
c = Config(scale=2)
print(c, asdict(c), astuple(c.optimizer), Config.count)
print(replace(c.optimizer, rate=0.5), [(f.name, f.type) for f in fields(c)])
print(sorted([Optimizer("b"), Optimizer("a", 2.0)]), len({Optimizer(), Optimizer()}))
try:
    c.optimizer.rate = 1
except FrozenInstanceError as e:
    print(type(e).__name__, e)
try:
    hash(c)
except TypeError as e:
    print(e)
print(Optimizer.__doc__, Config.__match_args__)
