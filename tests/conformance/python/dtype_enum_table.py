# An enum of dtypes with behaviour, used as keys
import enum
class DType(enum.Enum):
    INT32 = "int32", 4
    FLOAT32 = "float32", 4
    FLOAT64 = "float64", 8
    DOUBLE = FLOAT64
    def __new__(cls, label, size):
        m = object.__new__(cls); m._value_ = label; m.size = size; return m
    @classmethod
    def _missing_(cls, v): return {int: cls.INT32, float: cls.FLOAT32}.get(v)
    def __lt__(self, o): return self.size < o.size
    def __str__(self): return "tf." + self.value
class Phase(enum.IntEnum):
    WARM = 0
    RUN = enum.auto()
print(list(DType), DType(float), DType.DOUBLE.name, max(DType), f"{DType.INT32:>10}", {DType.INT32: 1}, len(DType), DType.INT32 in DType)
print(Phase.RUN, repr(Phase(0)), bool(Phase.WARM), "%d %s" % (Phase.RUN, Phase.RUN), isinstance(Phase.RUN, int), type(Phase), type(Phase.RUN))
for f in (lambda: DType("x"), lambda: DType["x"], lambda: DType.x):
    try: f()
    except Exception as e: print(type(e).__name__)
