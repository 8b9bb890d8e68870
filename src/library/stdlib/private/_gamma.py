"""The gamma function, by the Lanczos approximation that gives Python's last digits."""

from _math import copysign, cos, exp, fmod, isfinite, isinf, ldexp, log, sin

_PI = 3.141592653589793
_G = 6.02468004077673
# The coefficients of two polynomials, lowest power first.
_TERMS = (
    (23531376880.41076, 0.0),
    (42919803642.6491, 39916800.0),
    (35711959237.35567, 120543840.0),
    (17921034426.03721, 150917976.0),
    (6039542586.352028, 105258076.0),
    (1439720407.3117216, 45995730.0),
    (248874557.86205417, 13339535.0),
    (31426415.585400194, 2637558.0),
    (2876370.6289353725, 357423.0),
    (186056.26539522348, 32670.0),
    (8071.672002365816, 1925.0),
    (210.82427775157936, 66.0),
    (2.5066282746310002, 1.0),
)


def _lanczos_sum(x: float) -> float:
    top = bottom = 0.0
    if x < 5:
        for a, b in reversed(_TERMS):
            top, bottom = top * x + a, bottom * x + b
    else:
        for a, b in _TERMS:
            top, bottom = top / x + a, bottom / x + b
    return top / bottom


def _sin_pi(x: float) -> float:
    turn = fmod(x, 2)
    quarter = int(2 * turn + 0.5)
    angle = _PI * (turn - quarter / 2)
    return (cos(angle) if quarter % 2 else sin(angle)) * (-1 if quarter in (2, 3) else 1)


def _refuse_poles(x: float) -> None:
    if x <= 0 and (isinf(x) or x.is_integer()):
        raise ValueError("math domain error")


def _in_range(result: float) -> float:
    if isinf(result):
        raise OverflowError("math range error")
    return result


def gamma(x: float, /) -> float:
    x = ldexp(x, 0)
    _refuse_poles(x)
    size = abs(x)
    if not isfinite(x):
        return x
    if size < 1e-20:
        return _in_range(1 / x)
    if size > 200:
        return copysign(0, -_sin_pi(size)) if x < 0 else _in_range(float("inf"))
    if x.is_integer() and x < 24:
        return 1.0 if x == 1 else (x - 1) * gamma(x - 1)

    offset = _G - 0.5
    base = size + offset
    rounding = (base - max(size, offset) - min(size, offset)) * _G / base
    # A large power is taken in two halves, neither of which overflows.
    powers = [base ** (size - 0.5)] if size < 140 else [base ** (size / 2 - 0.25)] * 2
    if x < 0:
        result = -_PI / _sin_pi(size) / size * exp(base) / _lanczos_sum(size)
        result -= rounding * result
    else:
        result = _lanczos_sum(size) / exp(base)
        result += rounding * result
    for power in powers:
        result = result / power if x < 0 else result * power
    return _in_range(result)


def lgamma(x: float, /) -> float:
    x = ldexp(x, 0)
    size = abs(x)
    if not isfinite(x):
        return size
    _refuse_poles(x)
    if x in (1, 2):
        return 0.0
    if size < 1e-20:
        return -log(size)
    result = log(_lanczos_sum(size)) - _G + (size - 0.5) * (log(size + _G - 0.5) - 1)
    if x < 0:
        result = log(_PI) - log(abs(_sin_pi(size))) - log(size) - result
    return _in_range(result)
