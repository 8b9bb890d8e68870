"""Averages and spreads of Python numbers, rounded only once."""

from collections.abc import Iterable
from math import fsum, isfinite
from typing import Any

from _exact import common_scale, root_of_ratio

from _tracelab import unsupported

__lacks__ = """
    NormalDist correlation covariance geometric_mean harmonic_mean linear_regression median_grouped
    median_high median_low multimode quantiles
"""


class StatisticsError(ValueError):
    pass


def _at_least(count: int, data: Iterable[Any]) -> list[Any]:
    values = list(data)
    if len(values) < count:
        raise StatisticsError(
            f"at least {count} data point{'s are' if count > 1 else ' is'} needed"
        )
    return values


def _exactly(values: list[Any]) -> tuple[list[int], int]:
    if not all(type(value) in (int, bool, float) and isfinite(value) for value in values):
        unsupported("`statistics` of anything but finite Python numbers", "Use NumPy.")
    return common_scale(values)


def _quotient(values: list[Any], numerator: int, denominator: int) -> Any:
    is_whole = float not in map(type, values) and numerator % denominator == 0
    return numerator // denominator if is_whole else numerator / denominator


def mean(data: Iterable[Any]) -> Any:
    values = _at_least(1, data)
    integers, scale = _exactly(values)
    return _quotient(values, sum(integers), scale * len(values))


def fmean(data: Iterable[Any], weights: Any = None) -> float:
    values = _at_least(1, data)
    weights = [1] * len(values) if weights is None else list(weights)
    if len(weights) != len(values) or not fsum(weights):
        raise StatisticsError("there must be a weight for each value, and their sum must not be 0")
    return fsum([value * weight for value, weight in zip(values, weights)]) / fsum(weights)


def median(data: Iterable[Any]) -> Any:
    values = sorted(_at_least(1, data))
    half = len(values) // 2
    return values[half] if len(values) % 2 else (values[half - 1] + values[half]) / 2


def mode(data: Iterable[Any]) -> Any:
    from collections import Counter

    return Counter(_at_least(1, data)).most_common(1)[0][0]


def _spread(data: Iterable[Any], centre: Any, lost_degrees: int, as_root: bool) -> Any:
    if centre is not None:
        unsupported("a variance about a given mean")
    values = _at_least(1 + lost_degrees, data)
    integers, scale = _exactly(values)
    count = len(values)
    numerator = count * sum([n * n for n in integers]) - sum(integers) ** 2
    ratio = numerator, count * (count - lost_degrees) * scale * scale
    return root_of_ratio(*ratio) if as_root else _quotient(values, *ratio)


def variance(data: Iterable[Any], xbar: Any = None) -> Any:
    return _spread(data, xbar, 1, False)


def pvariance(data: Iterable[Any], mu: Any = None) -> Any:
    return _spread(data, mu, 0, False)


def stdev(data: Iterable[Any], xbar: Any = None) -> float:
    return _spread(data, xbar, 1, True)


def pstdev(data: Iterable[Any], mu: Any = None) -> float:
    return _spread(data, mu, 0, True)
