"""Arguments that name axes or give a shape."""

from operator import index
from typing import Any

from numpy.exceptions import AxisError


def normalize_axis(axis: Any, ndim: int) -> int:
    axis = index(axis)
    if not -ndim <= axis < ndim:
        raise AxisError(f"axis {axis} is out of bounds for array of dimension {ndim}")
    return axis % ndim


def integers(values: Any) -> tuple[int, ...]:
    """One integer, or a sequence of them."""
    try:
        items = [values] if type(values) is int else list(values)
    except TypeError:
        items = [values]
    return tuple(map(index, items))


def axis_tuple(axis: Any, ndim: int) -> tuple[int, ...]:
    """None is every axis."""
    if axis is None:
        return tuple(range(ndim))
    axes = tuple(normalize_axis(one, ndim) for one in integers(axis))
    if len(set(axes)) < len(axes):
        raise ValueError("repeated axis")
    return axes
