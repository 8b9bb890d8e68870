"""The ufuncs, and other functions of single elements."""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from _tracelab import unsupported
from numpy import _native
from numpy._conversion import asarray
from numpy._promotion import promote_types, result_type
from numpy._types import dtype
from numpy._ufunc import UFuncTypeError, map_objects, operand_as, stored, ufunc, weak_or_array


def _same(of: Any) -> Any:
    return of


def _not_bool(of: Any) -> Any:
    return None if of.kind == "b" else of


def _not_float(of: Any) -> Any:
    return None if of.kind == "f" else of


def _number(of: Any) -> Any:
    return dtype("int8") if of.kind == "b" else of


def _float(of: Any) -> Any:
    return promote_types(of, "float16")


def _quotient(of: Any) -> Any:
    return of if of.kind == "f" else dtype(float)


def _bool(of: Any) -> Any:
    return dtype(bool)


def _or_on_bools(name: str, logical: str) -> Callable[..., Any]:
    kernel: Any = _native.unary if logical == "logical_not" else _native.binary
    return lambda x, *y: kernel(logical if x.dtype.kind == "b" else name, x, *y)


def _dividing(name: str) -> Callable[..., Any]:
    """An integer divided by zero gives zero."""

    def loop(x: Any, y: Any) -> Any:
        if x.dtype.kind == "f" or 0 not in y:
            return _native.binary(name, x, y)
        return where(y == 0, 0, _native.binary(name, x, where(y == 0, 1, y)))

    return loop


def _shifting(name: str) -> Callable[..., Any]:
    """A shift by the whole width leaves only the sign."""

    def loop(x: Any, y: Any) -> Any:
        emptied = 0 if name == "left_shift" else -asarray(x < 0, x.dtype)
        return where((y < 0) | (y >= 8 * x.itemsize), emptied, _native.binary(name, x, y))

    return loop


def _power(x: Any, y: Any) -> Any:
    if x.dtype.kind == "i" and np.any(y < 0):
        raise ValueError("Integers to negative integer powers are not allowed.")
    return _native.binary("power", x, y)


def _of_floats(name: str, kinds: str = "f") -> Callable[..., Any]:
    """Leaves the other kinds as they are."""
    return lambda x: _native.unary(name, x) if x.dtype.kind in kinds else x._copy()


def _formula(name: str, nin: int, working: Any, formula: Callable[..., Any]) -> ufunc:
    return ufunc(name, nin, working, lambda *operands: asarray(formula(*operands)))


class _Comparison(ufunc):
    def __init__(self, name: str, compare: Callable[[Any, Any], Any]) -> None:
        super().__init__(name, 2, _number, on_objects=compare)

    def _apply(self, operands: list[Any], dtype: Any) -> Any:
        try:
            return super()._apply(operands, dtype)
        except OverflowError:
            # A Python integer may lie outside the other operand's dtype.
            return self._apply_to_objects(operands, np.dtype(object))

    def _apply_to_objects(self, operands: list[Any], common: Any) -> Any:
        are_unlike = asarray(operands[0]).dtype.kind != asarray(operands[1]).dtype.kind
        if common.kind != "O" and are_unlike and self not in (equal, not_equal):
            raise UFuncTypeError(f"ufunc '{self.__name__}' cannot compare text with numbers")
        return map_objects(self._on_objects, operands).astype(bool)


add = ufunc("add", 2, _same, _or_on_bools("add", "logical_or"), operator.add, 0)
subtract = ufunc("subtract", 2, _not_bool, None, operator.sub)
multiply = ufunc("multiply", 2, _same, _or_on_bools("multiply", "logical_and"), operator.mul, 1)
divide = ufunc("divide", 2, _quotient, None, operator.truediv)
floor_divide = ufunc("floor_divide", 2, _number, _dividing("floor_divide"), operator.floordiv)
remainder = ufunc("remainder", 2, _number, _dividing("remainder"), operator.mod)
fmod = ufunc("fmod", 2, _number, _dividing("fmod"))
power = ufunc("power", 2, _number, _power, operator.pow)
maximum = ufunc("maximum", 2, _same, _or_on_bools("maximum", "logical_or"), max)
minimum = ufunc("minimum", 2, _same, _or_on_bools("minimum", "logical_and"), min)
bitwise_and = ufunc("bitwise_and", 2, _not_float, _or_on_bools("bitwise_and", "logical_and"))
bitwise_or = ufunc("bitwise_or", 2, _not_float, _or_on_bools("bitwise_or", "logical_or"))
bitwise_xor = ufunc("bitwise_xor", 2, _not_float, _or_on_bools("bitwise_xor", "not_equal"))
invert = ufunc("invert", 1, _not_float, _or_on_bools("invert", "logical_not"))
left_shift, right_shift = (
    ufunc(name, 2, lambda of: _not_float(_number(of)), _shifting(name))
    for name in ("left_shift", "right_shift")
)
logical_and = ufunc("logical_and", 2, _bool, identity=True)
logical_or = ufunc("logical_or", 2, _bool, identity=False)
logical_xor = _formula("logical_xor", 2, _bool, operator.ne)
logical_not = ufunc("logical_not", 1, _bool)

equal = _Comparison("equal", operator.eq)
not_equal = _Comparison("not_equal", operator.ne)
less = _Comparison("less", operator.lt)
less_equal = _Comparison("less_equal", operator.le)
greater = _Comparison("greater", operator.gt)
greater_equal = _Comparison("greater_equal", operator.ge)

negative = ufunc("negative", 1, _not_bool, None, operator.neg)
positive = ufunc("positive", 1, _not_bool, np.copy, operator.pos)
absolute = ufunc("absolute", 1, _same, _of_floats("absolute", "if"), abs)
sign = ufunc("sign", 1, _not_bool)
floor, ceil, trunc = (
    ufunc(name, 1, _same, _of_floats(name)) for name in ("floor", "ceil", "trunc")
)
for _name in [
    "exp",
    "exp2",
    "expm1",
    "log",
    "log2",
    "log10",
    "log1p",
    "sqrt",
    "cbrt",
    "sin",
    "cos",
    "tan",
    "arcsin",
    "arccos",
    "arctan",
    "sinh",
    "cosh",
    "tanh",
    "arcsinh",
    "arccosh",
    "arctanh",
    "rint",
]:
    globals()[_name] = ufunc(_name, 1, _float)
arctan2, hypot, copysign = (ufunc(name, 2, _float) for name in ("arctan2", "hypot", "copysign"))

square = _formula("square", 1, _number, lambda x: x * x)
reciprocal = _formula("reciprocal", 1, _number, lambda x: (1 / x).astype(x.dtype))
fabs = _formula("fabs", 1, _float, abs)
deg2rad = _formula("deg2rad", 1, _float, lambda x: x * (np.pi / 180))
rad2deg = _formula("rad2deg", 1, _float, lambda x: x * (180 / np.pi))
isnan = _formula("isnan", 1, _same, lambda x: x != x)
isinf = _formula("isinf", 1, _float, lambda x: abs(x) == np.inf)
isfinite = _formula("isfinite", 1, _float, lambda x: abs(x) < np.inf)
signbit = _formula("signbit", 1, _float, lambda x: copysign(1, x) < 0)
fmax = _formula("fmax", 2, _same, lambda x, y: where((x >= y) | (y != y), x, y))
fmin = _formula("fmin", 2, _same, lambda x, y: where((x <= y) | (y != y), x, y))
logaddexp = _formula(
    "logaddexp",
    2,
    _float,
    lambda x, y: maximum(x, y) + np.log1p(np.exp(where(x == y, 0, -abs(x - y)))),
)


def divmod(x1: Any, x2: Any, /) -> tuple[Any, Any]:
    return floor_divide(x1, x2), remainder(x1, x2)


def where(condition: Any, /, *choices: Any) -> Any:
    if not choices:
        return np.nonzero(condition)
    if len(choices) != 2:
        raise ValueError("either both or neither of x and y should be given")
    operands = [weak_or_array(choice) for choice in choices]
    common = result_type(*operands)
    mask, x, y = np.broadcast_arrays(
        asarray(condition, bool), *(operand_as(x, common) for x in operands)
    )
    if common.kind not in "OUS":
        return _native.select(mask, x, y)
    return map_objects(lambda keep, x, y: x if keep else y, [mask, x, y]).astype(common)


def clip(
    a: Any,
    a_min: Any = None,
    a_max: Any = None,
    out: Any = None,
    *,
    min: Any = None,
    max: Any = None,
) -> Any:
    result = np.array(a)
    low, high = a_min if min is None else min, a_max if max is None else max
    if result.dtype.kind in "iu":
        limits = np.iinfo(result.dtype)
        low = None if type(low) is int and low <= limits.min else low
        high = None if type(high) is int and high >= limits.max else high
    if low is not None:
        result = maximum(result, low)
    if high is not None:
        result = minimum(result, high)
    return stored(asarray(result), out)


def round(a: Any, decimals: int = 0, out: Any = None) -> Any:
    a = asarray(a)
    if a.dtype.kind in "iu" and decimals >= 0:
        return stored(a._copy(), out)
    scale = 10.0 ** abs(operator.index(decimals))
    result = np.rint(a * scale) / scale if decimals >= 0 else np.rint(a / scale) * scale
    return stored(asarray(result, a.dtype), out)


def nan_to_num(x: Any, *, nan: float = 0.0, posinf: Any = None, neginf: Any = None) -> Any:
    x = np.array(x)
    if x.dtype.kind == "f":
        largest = np.finfo(x.dtype).max
        undefined, above, below = isnan(x), x == np.inf, x == -np.inf
        x[undefined] = nan
        x[above] = largest if posinf is None else posinf
        x[below] = -largest if neginf is None else neginf
    return x[()] if x.ndim == 0 else x


class vectorize:
    def __init__(self, pyfunc: Callable[..., Any], otypes: Any = None) -> None:
        self.pyfunc = pyfunc
        self.otypes = otypes

    def __call__(self, *arguments: Any) -> Any:
        arrays = [asarray(argument) for argument in arguments]
        if self.otypes is None:
            # NumPy makes one call more, to learn the result's dtype.
            first = self.pyfunc(*(array.flat[0] for array in arrays))
            if isinstance(first, tuple):
                unsupported("np.vectorize of a function with several results")
            otype = asarray(first).dtype.char
        else:
            otype = self.otypes[0]
        return map_objects(self.pyfunc, arrays).astype(otype)


class errstate:
    """NumPy's warnings go to standard error, where we write none."""

    def __init__(self, **actions: str) -> None:
        if not set(actions.values()) <= {"ignore", "warn", None}:
            unsupported("NumPy's floating-point error handling, other than 'ignore' and 'warn'")

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        pass
