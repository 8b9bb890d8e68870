"""Brings an axis to the end, for the ops that work only there."""

from typing import Any

from tensorflow._core import Tensor, exported, static_value


def known_axis(axis: Any) -> int:
    value = static_value(axis)
    if value is None or isinstance(value, (list, tuple)):
        raise ValueError(f"The axis must be a constant integer, not {axis!r}")
    return int(value)


def is_last_axis(x: Tensor, axis: int) -> bool:
    return axis == -1 or axis + 1 == x.shape.rank


def swapping_order(axis: Any, last: Tensor) -> Tensor:
    """The permutation that swaps two axes, both counted from the front."""
    span = exported("range")
    return exported("concat")([span(axis), [last], span(axis + 1, last), [axis]], 0)
