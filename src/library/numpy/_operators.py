"""What arrays and scalars do alike: operators, and methods that stand for functions."""

from collections.abc import Callable
from typing import Any

import numpy as np

_ARITHMETIC = """add:add sub:subtract mul:multiply truediv:divide floordiv:floor_divide mod:remainder
pow:power lshift:left_shift rshift:right_shift and:bitwise_and or:bitwise_or xor:bitwise_xor
matmul:matmul"""
_COMPARISONS = "lt:less le:less_equal eq:equal ne:not_equal gt:greater ge:greater_equal"
_UNARY = "neg:negative pos:positive abs:absolute invert:invert"
_METHODS = """all any argmax argmin argsort clip cumprod cumsum diagonal dot max mean min nonzero prod
ravel repeat round searchsorted squeeze std sum swapaxes take trace var"""


def _pairs(table: str) -> list[list[str]]:
    return [pair.split(":") for pair in table.split()]


def _leaves_to(other: object) -> bool:
    """Whether the other operand answers the operator itself, as a tensor does."""
    kind = type(other)
    if kind is float or kind is int or isinstance(other, Operand):
        return False
    return getattr(kind, "__array_ufunc__", 0) is None or getattr(kind, "__array_priority__", 0) > 0


def _operator(name: str, reflected: bool = False) -> Callable[..., Any]:
    def apply(self: Any, other: Any) -> Any:
        if _leaves_to(other) and not reflected:
            return NotImplemented
        if name == "multiply" and isinstance(other, (list, tuple, str)) and np.isscalar(self):
            return NotImplemented
        return getattr(np, name)(other, self) if reflected else getattr(np, name)(self, other)

    return apply


def _in_place(name: str) -> Callable[..., Any]:
    def apply(self: Any, other: Any) -> Any:
        return NotImplemented if _leaves_to(other) else getattr(np, name)(self, other, out=self)

    return apply


def _method(name: str) -> Callable[..., Any]:
    return lambda self, *arguments, **keywords: getattr(np, name)(self, *arguments, **keywords)


def _sequence(arguments: tuple[Any, ...]) -> Any:
    return arguments[0] if len(arguments) == 1 else arguments


class Operand:
    __slots__ = ()

    def __divmod__(self, other: Any) -> Any:
        return np.divmod(self, other)

    def __rdivmod__(self, other: Any) -> Any:
        return np.divmod(other, self)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.array(self, dtype, copy=copy)

    def reshape(self, *shape: Any, **keywords: Any) -> Any:
        return np.reshape(self, _sequence(shape), **keywords)

    def transpose(self, *axes: Any) -> Any:
        return np.transpose(self, _sequence(axes) if axes else None)

    def flatten(self, order: str = "C") -> Any:
        return np.ravel(self, order).copy()

    def tobytes(self) -> bytes:
        return np._native.to_bytes(np.asarray(self))

    @property
    def itemsize(self: Any) -> int:
        return self.dtype.itemsize

    @property
    def nbytes(self: Any) -> int:
        return self.size * self.dtype.itemsize


def add_in_place_operators(cls: type) -> None:
    for stem, name in _pairs(_ARITHMETIC):
        setattr(cls, f"__i{stem}__", _in_place(name))


for _stem, _name in _pairs(_ARITHMETIC):
    setattr(Operand, f"__{_stem}__", _operator(_name))
    setattr(Operand, f"__r{_stem}__", _operator(_name, reflected=True))
for _stem, _name in _pairs(_COMPARISONS):
    setattr(Operand, f"__{_stem}__", _operator(_name))
for _stem, _name in _pairs(_UNARY):
    setattr(Operand, f"__{_stem}__", _method(_name))
for _name in _METHODS.split():
    setattr(Operand, _name, _method(_name))
