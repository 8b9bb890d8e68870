# Flags, string enums and match on members
from enum import Enum, IntEnum, Flag, StrEnum, auto, unique
class Perm(Flag):
    R = auto(); W = auto(); X = auto()
class Mode(StrEnum):
    TRAIN = auto(); EVAL = auto()
class Act(str, Enum):
    RELU = "relu"
@unique
class Planet(Enum):
    EARTH = (5.9, 6.3); MARS = (0.6, 3.4)
    def __init__(self, mass, radius): self.mass, self.radius = mass, radius
    @property
    def density(self): return round(self.mass / self.radius**3, 4)
p = Perm.R | Perm.X
print(p, repr(p), Perm.W in p, list(p), ~p, Mode.TRAIN, repr(Mode("eval")), Act.RELU, f"{Act.RELU}", Act.RELU == "relu", Planet.MARS.density)
match Mode.EVAL:
    case Mode.TRAIN: print("t")
    case Mode.EVAL: print("e")
L = IntEnum("L", "LOW HIGH"); print(L.HIGH + 1, [10, 20, 30][L.LOW], list(L), L["LOW"], dict(L.__members__))
