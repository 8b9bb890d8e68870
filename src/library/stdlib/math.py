"""The part of `math` that is not the C library's."""

from _operator import index as _index
from collections.abc import Iterable
from typing import Any

from _exact import common_scale, integer_root, root_of_ratio
from _gamma import gamma, lgamma  # noqa: F401
from _math import *

__lacks__ = "sumprod"

pi = 3.141592653589793
tau = 2 * pi
e = 2.718281828459045
inf = float("inf")
nan = float("nan")


def _real(x: Any) -> float:
    return ldexp(x, 0)


def _count(n: int, name: str) -> int:
    if _index(n) < 0:
        raise ValueError(f"{name} must be a non-negative integer")
    return _index(n)


def degrees(x: float, /) -> float:
    return _real(x) * (180 / pi)


def radians(x: float, /) -> float:
    return _real(x) * (pi / 180)


def prod(iterable: Iterable[Any], /, *, start: Any = 1) -> Any:
    for factor in iterable:
        start = start * factor
    return start


def factorial(n: int, /) -> int:
    return prod(range(2, _count(n, "the argument of factorial()") + 1))


def perm(n: int, k: int | None = None, /) -> int:
    n = _count(n, "n")
    k = n if k is None else _count(k, "k")
    return 0 if k > n else prod(n - i for i in range(k))


def comb(n: int, k: int, /) -> int:
    n, k = _count(n, "n"), _count(k, "k")
    k = min(k, n - k)
    return 0 if k < 0 else perm(n, k) // factorial(k)


def isqrt(n: int, /) -> int:
    return integer_root(_count(n, "the argument of isqrt()"))


def gcd(*integers: int) -> int:
    a = 0
    for b in map(_index, integers):
        while b:
            a, b = b, a % b
    return abs(a)


def lcm(*integers: int) -> int:
    a = 1
    for b in map(_index, integers):
        a = abs(a * b) // gcd(a, b) if a and b else 0
    return a


def isclose(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    a, b, rel_tol, abs_tol = _real(a), _real(b), _real(rel_tol), _real(abs_tol)
    if rel_tol < 0 or abs_tol < 0:
        raise ValueError("tolerances must be non-negative")
    if isinf(a) or isinf(b):
        return a == b
    return abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol)


def fsum(seq: Iterable[float], /) -> float:
    terms = [_real(term) for term in seq]
    if inf in terms and -inf in terms:
        raise ValueError("-inf + inf in fsum")
    if not all(map(isfinite, terms)):
        return sum(term for term in terms if not isfinite(term))
    integers, scale = common_scale(terms)
    return sum(integers) / scale


def hypot(*coordinates: float) -> float:
    sizes = [fabs(x) for x in coordinates]
    if not all(map(isfinite, sizes)):
        return inf if inf in sizes else nan
    integers, scale = common_scale(sizes)
    try:
        return root_of_ratio(sum([n * n for n in integers]), scale * scale)
    except OverflowError:
        return inf


def dist(p: Iterable[float], q: Iterable[float], /) -> float:
    return hypot(*[_real(a) - _real(b) for a, b in zip(p, q, strict=True)])


def ulp(x: float, /) -> float:
    x = fabs(x)
    if not isfinite(x):
        return x
    above = nextafter(x, inf)
    return x - nextafter(x, 0) if above == inf else above - x
