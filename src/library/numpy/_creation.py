"""Arrays from nothing: filled, evenly spaced, or in a pattern."""

from collections.abc import Iterator
from math import ceil
from operator import index
from typing import Any

import numpy as np
from numpy._axes import integers
from numpy._conversion import asarray, require_row_major


def full(shape: Any, fill_value: Any, dtype: Any = None, order: str = "C") -> Any:
    require_row_major(order)
    return np.broadcast_to(asarray(fill_value, dtype), shape)._copy()


def zeros(shape: Any, dtype: Any = float, order: str = "C") -> Any:
    dtype = np.dtype(dtype)
    return full(shape, "" if dtype.kind in "US" else 0, dtype, order)


def ones(shape: Any, dtype: Any = float, order: str = "C") -> Any:
    return full(shape, 1, np.dtype(dtype), order)


def empty(shape: Any, dtype: Any = float, order: str = "C") -> Any:
    return (
        full(shape, None, dtype, order)
        if np.dtype(dtype).kind == "O"
        else zeros(shape, dtype, order)
    )


def _like(a: Any, dtype: Any, shape: Any) -> tuple[Any, Any]:
    a = asarray(a)
    return a.shape if shape is None else shape, a.dtype if dtype is None else dtype


def zeros_like(a: Any, dtype: Any = None, *, shape: Any = None) -> Any:
    return zeros(*_like(a, dtype, shape))


def ones_like(a: Any, dtype: Any = None, *, shape: Any = None) -> Any:
    return ones(*_like(a, dtype, shape))


def empty_like(a: Any, dtype: Any = None, *, shape: Any = None) -> Any:
    return empty(*_like(a, dtype, shape))


def full_like(a: Any, fill_value: Any, dtype: Any = None, *, shape: Any = None) -> Any:
    shape, dtype = _like(a, dtype, shape)
    return full(shape, fill_value, dtype)


def _counting(count: int) -> Any:
    return asarray(0)._view([count], [1])._positions()


def arange(start: Any = 0, stop: Any = None, step: Any = None, dtype: Any = None) -> Any:
    if stop is None:
        start, stop = 0, start
    bounds = [asarray(bound) for bound in (start, stop, 1 if step is None else step)]
    dtype = np.result_type(int, *bounds) if dtype is None else np.dtype(dtype)
    start, stop, step = (bound.item() for bound in bounds)
    first, second = asarray([start, start + step]).astype(dtype)
    return first + _counting(max(ceil((stop - start) / step), 0)).astype(dtype) * (second - first)


def linspace(
    start: Any,
    stop: Any,
    num: int = 50,
    endpoint: bool = True,
    retstep: bool = False,
    dtype: Any = None,
) -> Any:
    if index(num) < 0:
        raise ValueError(f"Number of samples, {num}, must be non-negative.")
    span = np.subtract(stop, start) * 1.0
    parts = num - 1 if endpoint else num
    step = span / parts if parts > 0 else np.nan
    counts = _counting(num).astype(span.dtype).reshape((num,) + (1,) * span.ndim)
    result = counts * (step if parts > 0 else span) + asarray(start, span.dtype)
    if endpoint and num > 1:
        result[-1] = stop
    if dtype is not None:
        result = (np.floor(result) if np.dtype(dtype).kind in "iu" else result).astype(dtype)
    return (result, step) if retstep else result


def logspace(
    start: Any,
    stop: Any,
    num: int = 50,
    endpoint: bool = True,
    base: float = 10.0,
    dtype: Any = None,
) -> Any:
    return asarray(np.power(base, linspace(start, stop, num, endpoint)), dtype)


def _above_diagonal(rows: int, columns: int | None) -> Any:
    return _counting(rows if columns is None else columns) - _counting(rows)[:, None]


def eye(N: int, M: int | None = None, k: int = 0, dtype: Any = float) -> Any:
    return (_above_diagonal(N, M) == k).astype(dtype)


def identity(n: int, dtype: Any = float) -> Any:
    return eye(n, dtype=dtype)


def tri(N: int, M: int | None = None, k: int = 0, dtype: Any = float) -> Any:
    return (_above_diagonal(N, M) <= k).astype(dtype)


def tril(m: Any, k: int = 0) -> Any:
    m = asarray(m)
    return np.where(tri(*m.shape[-2:], k=k, dtype=bool), m, zeros((), m.dtype))  # type: ignore[misc]


def triu(m: Any, k: int = 0) -> Any:
    m = asarray(m)
    return np.where(tri(*m.shape[-2:], k=k - 1, dtype=bool), zeros((), m.dtype), m)  # type: ignore[misc]


def diag(v: Any, k: int = 0) -> Any:
    v = asarray(v)
    if v.ndim == 2:
        return np.diagonal(v, k)
    if v.ndim != 1:
        raise ValueError("Input must be 1- or 2-d.")
    result = zeros([len(v) + abs(k)] * 2, v.dtype)
    result[eye(len(result), k=k, dtype=bool)] = v
    return result


def ix_(*args: Any) -> tuple[Any, ...]:
    vectors = [asarray(vector) if len(vector) else zeros(0, int) for vector in args]
    vectors = [np.flatnonzero(vector) if vector.dtype.kind == "b" else vector for vector in vectors]
    return _open_grid(vectors)


def _open_grid(vectors: Any) -> tuple[Any, ...]:
    axes = range(len(vectors))
    return tuple(
        np.reshape(vectors[axis], [np.size(vectors[axis]) if at == axis else 1 for at in axes])
        for axis in axes
    )


def meshgrid(*xi: Any, indexing: str = "xy") -> tuple[Any, ...]:
    if indexing not in ("xy", "ij"):
        raise ValueError("Valid values for `indexing` are 'xy' and 'ij'.")
    grids = np.broadcast_arrays(*_open_grid(xi))
    is_swapped = indexing == "xy" and len(xi) > 1
    return tuple((grid.swapaxes(0, 1) if is_swapped else grid).copy() for grid in grids)


def ndindex(*shape: Any) -> Iterator[tuple[int, ...]]:
    from itertools import product

    return product(*map(range, integers(shape[0] if len(shape) == 1 else shape)))


def ndenumerate(arr: Any) -> Iterator[tuple[Any, Any]]:
    a = asarray(arr)
    return zip(ndindex(a.shape), a.ravel())


def indices(dimensions: Any, dtype: Any = int) -> Any:
    return np.array(meshgrid(*map(_counting, dimensions), indexing="ij"), dtype)


def fromfunction(function: Any, shape: Any, *, dtype: Any = float) -> Any:
    return function(*indices(shape, dtype))
