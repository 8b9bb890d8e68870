"""Which dtype a result has, by the rules of NumPy 2, and the limits of each."""

from typing import Any

import numpy as np
from _tracelab import unsupported
from numpy._types import dtype, text_dtype

# The longest text of a number, by its dtype's character.
_TEXT_LENGTHS = dict(zip("?bhilBHILefd", (5, 4, 6, 11, 21, 3, 5, 10, 20, 32, 32, 32)))
_WEAK_KINDS = {bool: "b", int: "i", float: "f"}
_RANKS = {"b": 0, "u": 1, "i": 1, "f": 2, "S": 3, "U": 3, "O": 4}


def text_length(of: dtype) -> int:
    return _TEXT_LENGTHS.get(of.char) or of.itemsize // (4 if of.kind == "U" else 1)


def promote_types(type1: Any, type2: Any, /) -> Any:
    low, high = dtype(type1), dtype(type2)
    if low is high:
        return low
    if ("buifSUO".index(low.kind), low.itemsize) > ("buifSUO".index(high.kind), high.itemsize):
        low, high = high, low
    if high.kind in "SU":
        return text_dtype(high.kind, max(text_length(low), text_length(high)))
    if low.kind in ("b", high.kind) or high.kind == "O" or high.itemsize > low.itemsize:
        return high
    return dtype(float if low.itemsize == 8 else f"{high.kind}{2 * low.itemsize}")


def result_type(*operands: Any) -> Any:
    """Python's numbers are weak: they choose the kind at most, and never the width."""
    strong = None
    for operand in operands:
        if type(operand) not in _WEAK_KINDS:
            is_value = isinstance(operand, (np.ndarray, np.generic))
            own = operand.dtype if is_value else dtype(operand)
            strong = own if strong is None else promote_types(strong, own)
    for operand in operands:
        kind = _WEAK_KINDS.get(type(operand))
        if kind and (strong is None or _RANKS[kind] > _RANKS[strong.kind]):
            strong = dtype(type(operand))
    return strong


def can_cast(from_: Any, to: Any, casting: str = "safe") -> bool:
    source, target = result_type(from_), dtype(to)
    if casting in ("no", "equiv"):
        return source is target
    if casting == "same_kind":
        return "buifSUO".index(source.kind) <= "buifSUO".index(target.kind)
    if casting not in ("safe", "unsafe"):
        unsupported(f"the casting rule {casting!r}")
    return casting == "unsafe" or promote_types(source, target) is target


def issubdtype(arg1: Any, arg2: Any) -> bool:
    first, second = (
        kind if isinstance(kind, type) and issubclass(kind, np.generic) else dtype(kind).type
        for kind in (arg1, arg2)
    )
    return issubclass(first, second)


class iinfo:
    def __init__(self, int_type: Any) -> None:
        self.dtype = result_type(int_type)
        if self.dtype.kind not in "iu":
            raise ValueError(f"Invalid integer data type {self.dtype.kind!r}.")
        self.bits = 8 * self.dtype.itemsize
        self.min = -(1 << (self.bits - 1)) if self.dtype.kind == "i" else 0
        self.max = self.min + (1 << self.bits) - 1

    def __repr__(self) -> str:
        return f"iinfo(min={self.min}, max={self.max}, dtype={self.dtype})"

    def __str__(self) -> Any:
        return unsupported("printing np.iinfo", "Print its `min` and `max`.")


class finfo:
    __lacks__ = "iexp machep negep"

    def __init__(self, dtype: Any) -> None:
        self.dtype = result_type(dtype)
        if self.dtype.kind != "f":
            raise ValueError(f"data type {self.dtype!r} not compatible with finfo")
        self.bits = 8 * self.dtype.itemsize
        self.nmant, self.precision = {16: (10, 3), 32: (23, 6), 64: (52, 15)}[self.bits]
        self.nexp = self.bits - self.nmant - 1
        self.maxexp = 1 << (self.nexp - 1)
        self.minexp = 2 - self.maxexp
        scalar = self.dtype.type
        self.eps = scalar(2.0**-self.nmant)
        self.epsneg = self.eps / 2
        self.max = scalar((2 - 2.0**-self.nmant) * 2.0 ** (self.maxexp - 1))
        self.min = -self.max
        self.tiny = self.smallest_normal = scalar(2.0**self.minexp)
        self.smallest_subnormal = self.tiny * self.eps
        self.resolution = scalar(10.0**-self.precision)

    def __repr__(self) -> str:
        unsupported("printing np.finfo", "Print its `eps`, `min` and `max`.")
