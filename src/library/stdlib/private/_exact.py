"""Arithmetic on floats without rounding, as ratios of integers."""

from collections.abc import Iterable

from _math import ldexp


def common_scale(numbers: Iterable[float]) -> tuple[list[int], int]:
    """Integers, and the power of two that divides each into its finite number."""
    ratios = [number.as_integer_ratio() for number in numbers]
    scale = max([denominator for _, denominator in ratios], default=1)
    return [numerator * (scale // denominator) for numerator, denominator in ratios], scale


def integer_root(n: int) -> int:
    root = 1 << (n.bit_length() + 1) // 2
    while root * root > n:
        root = (root + n // root) // 2
    return root


def root_of_ratio(numerator: int, denominator: int) -> float:
    """The float nearest to the square root."""
    # The root gets some 60 bits, and its last one tells whether any more would follow.
    shift = 60 - (numerator.bit_length() - denominator.bit_length()) // 2
    if shift > 0:
        numerator <<= 2 * shift
    else:
        denominator <<= -2 * shift
    root = integer_root(numerator // denominator)
    return ldexp(root | (root * root * denominator != numerator), -shift)
