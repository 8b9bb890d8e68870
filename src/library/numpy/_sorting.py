"""Ordering, searching and counting."""

from typing import Any

import numpy as np
from numpy import _native
from numpy._axes import integers
from numpy._conversion import asarray
from numpy._joining import with_axis


def argsort(a: Any, axis: Any = -1, kind: str | None = None, *, stable: bool | None = None) -> Any:
    """Always stable: the order in which NumPy's default leaves equal elements depends on the CPU."""
    a, axis = with_axis(np.atleast_1d(a), axis)
    if a.dtype.kind in "OUS":
        return np.apply_along_axis(
            lambda row: sorted(range(len(row)), key=row.tolist().__getitem__), axis, a
        )
    return _native.argsort(a.swapaxes(axis, -1)).swapaxes(axis, -1).copy()


def sort(a: Any, axis: Any = -1, kind: str | None = None, *, stable: bool | None = None) -> Any:
    a, axis = with_axis(a, axis)
    return np.take_along_axis(a, argsort(a, axis), axis)


def flatnonzero(a: Any) -> Any:
    return _native.nonzero(asarray(a, bool))


def unravel_index(indices: Any, shape: Any) -> tuple[Any, ...]:
    rest, coordinates = asarray(indices), []
    for length in reversed(integers(shape)):
        rest, coordinate = divmod(rest, length)
        coordinates.append(coordinate)
    if np.any(rest):
        raise ValueError(f"an index is out of bounds for an array of shape {shape}")
    return tuple(reversed(coordinates))


def nonzero(a: Any) -> tuple[Any, ...]:
    a = asarray(a)
    if not a.ndim:
        raise ValueError("Calling nonzero on 0d arrays is not allowed.")
    return unravel_index(flatnonzero(a), a.shape)


def argwhere(a: Any) -> Any:
    return np.stack(nonzero(a), 1)


def searchsorted(a: Any, v: Any, side: str = "left") -> Any:
    if side not in ("left", "right"):
        raise ValueError(f"search side must be 'left' or 'right' (got {side!r})")
    a, v = asarray(a), asarray(v)
    low, high = np.zeros(v.shape, int), np.full(v.shape, len(a))
    for _ in range(len(a).bit_length()):
        middle = (low + high) // 2
        probe = a[np.minimum(middle, len(a) - 1)]
        is_before = (probe < v if side == "left" else probe <= v) | (v != v)
        low = np.where(is_before, np.minimum(middle + 1, high), low)
        high = np.where(is_before, high, middle)
    return low[()]


def unique(
    ar: Any, return_index: bool = False, return_inverse: bool = False, return_counts: bool = False
) -> Any:
    a = asarray(ar)
    order = argsort(a, None)
    ordered = a.ravel()[order]
    is_first = np.ones(a.size, bool)
    is_first[1:] = (ordered[1:] != ordered[:-1]) & (ordered[:-1] == ordered[:-1])
    results = [ordered[is_first]]
    if return_index:
        results.append(order[is_first])
    if return_inverse:
        results.append((np.cumsum(is_first) - 1)[argsort(order)].reshape(a.shape))
    if return_counts:
        results.append(np.diff(np.append(flatnonzero(is_first), a.size)))
    return tuple(results) if len(results) > 1 else results[0]


def isin(element: Any, test_elements: Any, *, invert: bool = False) -> Any:
    a, members = asarray(element), set(asarray(test_elements)._items())
    return np.array([(item in members) != invert for item in a._items()], bool).reshape(a.shape)


def bincount(x: Any, /, weights: Any = None, minlength: int = 0) -> Any:
    bins = np.array(x, None if len(x) else int).astype(int, casting="safe").tolist()
    if min(bins, default=0) < 0:
        raise ValueError("'list' argument must have no negative elements")
    totals = [0] * max(max(bins, default=-1) + 1, minlength)
    amounts = [1] * len(bins) if weights is None else asarray(weights).tolist()
    for index, amount in zip(bins, amounts, strict=True):
        totals[index] += amount
    return np.array(totals, int if weights is None else float)


def histogram(a: Any, bins: Any = 10, range: Any = None) -> tuple[Any, Any]:
    a = np.sort(a, None)
    if np.ndim(bins):
        edges = asarray(bins)
    else:
        low, high = (a[0], a[-1]) if range is None else range
        if low == high:
            low, high = low - 0.5, high + 0.5
        edges = np.linspace(low, high, bins + 1, dtype=np.result_type(a, 1.0))
    ends = np.append(searchsorted(a, edges[:-1]), searchsorted(a, edges[-1], "right"))
    return np.diff(ends), edges


def digitize(x: Any, bins: Any, right: bool = False) -> Any:
    bins, side = asarray(bins), "left" if right else "right"
    if np.all(bins[1:] >= bins[:-1]):
        return searchsorted(bins, x, side)
    if np.any(bins[1:] > bins[:-1]):
        raise ValueError("bins must be monotonically increasing or decreasing")
    return len(bins) - searchsorted(bins[::-1], x, side)


def interp(x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None) -> Any:
    x, xp, fp = (asarray(values, float) for values in (x, xp, fp))
    if xp.ndim != 1 or xp.shape != fp.shape or not xp.size:
        raise ValueError("xp and fp must be vectors of one length, and not empty")
    at = np.clip(searchsorted(xp, x, "right") - 1, 0, len(xp) - 1)
    slopes = np.append(np.diff(fp) / np.diff(xp), 0)
    result = np.where(
        x < xp[0], fp[0] if left is None else left, slopes[at] * (x - xp[at]) + fp[at]
    )
    return np.where(x > xp[-1], fp[-1] if right is None else right, result)[()]
