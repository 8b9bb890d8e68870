"""Sums, extremes and statistics along axes."""

from math import prod as product
from typing import Any

import numpy as np
from numpy._axes import axis_tuple
from numpy._conversion import asarray
from numpy._joining import with_axis


def sum(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    keepdims: bool = False,
    initial: Any = None,
) -> Any:
    if type(a).__name__ == "generator":
        raise TypeError("np.sum does not take a generator; use Python's sum")
    return np.add.reduce(a, axis, dtype, out, keepdims, initial)


def prod(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    keepdims: bool = False,
    initial: Any = None,
) -> Any:
    return np.multiply.reduce(a, axis, dtype, out, keepdims, initial)


def max(
    a: Any, axis: Any = None, out: Any = None, keepdims: bool = False, initial: Any = None
) -> Any:
    return np.maximum.reduce(a, axis, None, out, keepdims, initial)


def min(
    a: Any, axis: Any = None, out: Any = None, keepdims: bool = False, initial: Any = None
) -> Any:
    return np.minimum.reduce(a, axis, None, out, keepdims, initial)


def all(a: Any, axis: Any = None, out: Any = None, keepdims: bool = False) -> Any:
    return np.logical_and.reduce(a, axis, None, out, keepdims)


def any(a: Any, axis: Any = None, out: Any = None, keepdims: bool = False) -> Any:
    return np.logical_or.reduce(a, axis, None, out, keepdims)


def ptp(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return max(a, axis, keepdims=keepdims) - min(a, axis, keepdims=keepdims)


def count_nonzero(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return sum(asarray(a, bool), axis, keepdims=keepdims)


def cumsum(a: Any, axis: Any = None, dtype: Any = None, out: Any = None) -> Any:
    return np.add.accumulate(*with_axis(a, axis), dtype, out)


def cumprod(a: Any, axis: Any = None, dtype: Any = None, out: Any = None) -> Any:
    return np.multiply.accumulate(*with_axis(a, axis), dtype, out)


def trace(a: Any, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Any:
    return sum(np.diagonal(a, offset, axis1, axis2), -1)


def _count(a: Any, axis: Any) -> int:
    return product(a.shape[at] for at in axis_tuple(axis, a.ndim))


def _divided(total: Any, count: float) -> Any:
    """The division is in float64, whatever the dtype of the total."""
    quotient = total / np.float64(count)
    return quotient.astype(total.dtype) if hasattr(total, "dtype") else quotient


def mean(a: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Any:
    a = asarray(a)
    if dtype is None and a.dtype == np.float16:
        return mean(a, axis, np.float32, keepdims=keepdims).astype(a.dtype)
    if dtype is None and a.dtype.kind in "biu":
        dtype = float
    return _divided(sum(a, axis, dtype, keepdims=keepdims), _count(a, axis))


def var(
    a: Any, axis: Any = None, dtype: Any = None, *, ddof: float = 0, keepdims: bool = False
) -> Any:
    a = asarray(a)
    squares = np.square(a - mean(a, axis, dtype, keepdims=True))
    freedom = _count(a, axis) - ddof
    return _divided(sum(squares, axis, dtype, keepdims=keepdims), freedom if freedom > 0 else 0)


def std(
    a: Any, axis: Any = None, dtype: Any = None, *, ddof: float = 0, keepdims: bool = False
) -> Any:
    return np.sqrt(var(a, axis, dtype, ddof=ddof, keepdims=keepdims))


def average(a: Any, axis: Any = None, weights: Any = None) -> Any:
    if weights is None:
        return mean(a, axis)
    a, weights = asarray(a), asarray(weights)
    if a.shape != weights.shape:
        if axis is None:
            raise TypeError("Axis must be specified when shapes of a and weights differ.")
        axes = axis_tuple(axis, a.ndim)
        weights = weights.reshape(
            [length if at in axes else 1 for at, length in enumerate(a.shape)]
        )
    dtype = np.result_type(a, weights, *([] if a.dtype.kind == "f" else [float]))
    total = sum(weights, axis, dtype)
    if any(total == 0):
        raise ZeroDivisionError("Weights sum to zero, can't be normalized")
    return sum(np.multiply(a, weights, dtype=dtype), axis) / total


def _without_nan(a: Any, filler: float) -> Any:
    a = asarray(a)
    return np.where(a != a, filler, a) if a.dtype.kind == "f" else a


def nansum(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return sum(_without_nan(a, 0), axis, keepdims=keepdims)


def nanmean(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    total = nansum(a, axis, keepdims=keepdims)
    quotient = total / sum(~np.isnan(a), axis, keepdims=keepdims)
    return quotient.astype(total.dtype) if total.dtype.kind == "f" else quotient


def nanmax(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return np.fmax.reduce(a, axis, keepdims=keepdims)


def nanmin(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return np.fmin.reduce(a, axis, keepdims=keepdims)


def _first_at(extreme: Any, a: Any, axis: Any, keepdims: bool) -> Any:
    a = asarray(a)
    rows, along = with_axis(a, axis)
    rows = np.moveaxis(rows, along, -1)
    is_extreme = (rows == extreme(rows, -1, keepdims=True)) | (rows != rows)
    found = min(np.where(is_extreme, np.arange(rows.shape[-1]), rows.shape[-1]), -1)
    return np.expand_dims(found, axis_tuple(axis, a.ndim)) if keepdims else found


def argmax(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return _first_at(max, a, axis, keepdims)


def argmin(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return _first_at(min, a, axis, keepdims)


def _sorted_first(a: Any, axis: Any) -> Any:
    """Sorted along `axis`, which comes first. A NaN spoils its whole row."""
    a = asarray(a)
    axes = axis_tuple(axis, a.ndim)
    moved = np.moveaxis(a, axes, range(len(axes)))
    rows = np.sort(moved.reshape(_count(a, axis), *moved.shape[len(axes) :]), 0)
    return np.where(rows[-1:] != rows[-1:], rows[-1:], rows)


def median(a: Any, axis: Any = None) -> Any:
    rows = _sorted_first(a, axis)
    return mean(rows[(len(rows) - 1) // 2 : len(rows) // 2 + 1], 0)


def quantile(a: Any, q: Any, axis: Any = None) -> Any:
    rows = _sorted_first(a, axis)
    fractions = asarray(q, float)
    if not all((fractions >= 0) & (fractions <= 1)):
        raise ValueError("Quantiles must be in the range [0, 1]")
    places = fractions * (len(rows) - 1)
    below = np.floor(places).astype(int)
    low, high = rows[below], rows[np.minimum(below + 1, len(rows) - 1)]
    part = np.reshape(places - below, places.shape + (1,) * (rows.ndim - 1))
    if type(q) in (int, float):
        part = part.item()
    return np.where(part < 0.5, low + (high - low) * part, high - (high - low) * (1 - part))[()]


def percentile(a: Any, q: Any, axis: Any = None) -> Any:
    return quantile(a, q / 100 if type(q) in (int, float) else asarray(q) / 100, axis)
