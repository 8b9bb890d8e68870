"""New arrays made of the pieces of others."""

from itertools import pairwise
from typing import Any

import numpy as np
from _tracelab import unsupported
from numpy._axes import integers, normalize_axis
from numpy._conversion import asarray
from numpy._ufunc import weak_or_array


def _along(axis: int, part: Any) -> tuple[Any, ...]:
    return (slice(None),) * axis + (part,)


def with_axis(a: Any, axis: Any) -> tuple[Any, int]:
    """No axis means the flattened array."""
    a = asarray(a)
    return (a.ravel(), 0) if axis is None else (a, normalize_axis(axis, a.ndim))


def _listed(arrays: Any) -> list[Any]:
    if not hasattr(arrays, "__getitem__"):
        raise TypeError("the arrays to join must be passed as a sequence, such as a list")
    return [asarray(array) for array in arrays]


def concatenate(arrays: Any, /, axis: Any = 0, *, dtype: Any = None) -> Any:
    pieces = [piece.ravel() if axis is None else piece for piece in _listed(arrays)]
    if not pieces or any(piece.ndim == 0 for piece in pieces):
        raise ValueError("need at least one array to concatenate, and none with zero dimensions")
    shape = list(pieces[0].shape)
    axis = normalize_axis(axis or 0, len(shape))
    for piece in pieces:
        others = [*piece.shape[:axis], shape[axis], *piece.shape[axis + 1 :]]
        if piece.ndim != len(shape) or others != shape:
            raise ValueError(
                f"shapes {pieces[0].shape} and {piece.shape} cannot be joined on axis {axis}"
            )
    shape[axis] = sum(piece.shape[axis] for piece in pieces)
    result = np.zeros(shape, np.result_type(*pieces) if dtype is None else dtype)
    start = 0
    for piece in pieces:
        result[_along(axis, slice(start, start + piece.shape[axis]))] = piece
        start += piece.shape[axis]
    return result


def stack(arrays: Any, axis: int = 0, *, dtype: Any = None) -> Any:
    return concatenate(
        [np.expand_dims(piece, axis) for piece in _listed(arrays)], axis, dtype=dtype
    )


def vstack(tup: Any) -> Any:
    return concatenate([np.atleast_2d(piece) for piece in _listed(tup)])


def hstack(tup: Any) -> Any:
    pieces = [np.atleast_1d(piece) for piece in _listed(tup)]
    return concatenate(pieces, 0 if pieces and pieces[0].ndim == 1 else 1)


def column_stack(tup: Any) -> Any:
    return concatenate(
        [piece.reshape(-1, 1) if piece.ndim < 2 else piece for piece in _listed(tup)], 1
    )


def append(arr: Any, values: Any, axis: Any = None) -> Any:
    return concatenate([arr, values], axis)


def array_split(ary: Any, indices_or_sections: Any, axis: int = 0) -> list[Any]:
    a, axis = with_axis(ary, axis)
    if np.ndim(indices_or_sections):
        cuts = [0, *integers(indices_or_sections), a.shape[axis]]
    else:
        sections = int(indices_or_sections)
        if sections <= 0:
            raise ValueError("number sections must be larger than 0.")
        each, extra = divmod(a.shape[axis], sections)
        cuts = [at * each + min(at, extra) for at in range(sections + 1)]
    return [a[_along(axis, slice(start, stop))] for start, stop in pairwise(cuts)]


def split(ary: Any, indices_or_sections: Any, axis: int = 0) -> list[Any]:
    if not np.ndim(indices_or_sections) and ary.shape[axis] % indices_or_sections:
        raise ValueError("array split does not result in an equal division")
    return array_split(ary, indices_or_sections, axis)


def take(a: Any, indices: Any, axis: Any = None) -> Any:
    a, axis = with_axis(a, axis)
    taken = a[_along(axis, asarray(indices, int))]
    return taken.copy() if isinstance(taken, np.ndarray) else taken


def take_along_axis(arr: Any, indices: Any, axis: Any = -1) -> Any:
    a, axis = with_axis(arr, axis)
    indices = asarray(indices)
    if indices.ndim != a.ndim:
        raise ValueError("`indices` and `arr` must have the same number of dimensions")
    key = list(np.ix_(*map(range, a.shape)))
    key[axis] = indices
    return a[tuple(key)]


def delete(arr: Any, obj: Any, axis: Any = None) -> Any:
    a, axis = with_axis(arr, axis)
    kept = np.ones(a.shape[axis], bool)
    kept[list(obj) if isinstance(obj, tuple) else obj] = False
    return a[_along(axis, kept)]


def repeat(a: Any, repeats: Any, axis: Any = None) -> Any:
    a, axis = with_axis(a, axis)
    counts = np.broadcast_to(repeats, a.shape[axis]).tolist()
    if min(counts, default=0) < 0:
        raise ValueError("repeats may not contain negative values.")
    indices = []
    for index, count in enumerate(counts):
        indices += [index] * count
    return take(a, indices, axis)


def tile(A: Any, reps: Any) -> Any:
    reps = integers(reps)
    a = np.array(A, ndmin=len(reps))
    for axis, count in enumerate(reps, a.ndim - len(reps)):
        a = take(a, np.arange(count * a.shape[axis]) % a.shape[axis], axis)
    return a


def resize(a: Any, new_shape: Any) -> Any:
    a = np.ravel(a)
    result = np.zeros(new_shape, a.dtype)
    return a[result._positions() % a.size, ...] if a.size else result


def roll(a: Any, shift: Any, axis: Any = None) -> Any:
    a = asarray(a)
    if axis is None:
        return roll(a.ravel(), shift, 0).reshape(a.shape)
    for by, along in zip(*np.broadcast_arrays(integers(shift), integers(axis))):
        length = a.shape[normalize_axis(along, a.ndim)]
        a = take(a, (np.arange(length) - by) % length, along)
    return a


def _padded_indices(length: int, before: int, after: int, mode: str) -> Any:
    indices = np.arange(-before, length + after)
    if mode == "edge":
        return np.clip(indices, 0, length - 1)
    if mode == "wrap":
        return indices % length
    if mode not in ("reflect", "symmetric"):
        unsupported(f"np.pad with mode={mode!r}")
    repeats_edge = mode == "symmetric"
    period = 2 * (length - 1 + repeats_edge)
    return np.minimum(indices % period, period - repeats_edge - indices % period)


def pad(array: Any, pad_width: Any, mode: str = "constant", *, constant_values: Any = 0) -> Any:
    a = np.array(array)
    widths = np.broadcast_to(pad_width, (a.ndim, 2)).tolist()
    fillers = np.broadcast_to(constant_values, (a.ndim, 2))
    for axis, (before, after) in enumerate(widths):
        if mode != "constant":
            a = take(a, _padded_indices(a.shape[axis], before, after, mode), axis)
            continue
        first, last = (
            np.full((*a.shape[:axis], width, *a.shape[axis + 1 :]), filler, a.dtype)
            for width, filler in zip((before, after), fillers[axis])
        )
        a = concatenate([first, a, last], axis)
    return a


def diff(a: Any, n: int = 1, axis: int = -1) -> Any:
    a, axis = with_axis(a, axis)
    for _ in range(n):
        later, earlier = a[_along(axis, slice(1, None))], a[_along(axis, slice(-1))]
        a = later != earlier if a.dtype.kind == "b" else later - earlier
    return a


def apply_along_axis(func1d: Any, axis: int, arr: Any, *args: Any) -> Any:
    a, axis = with_axis(arr, axis)
    rows = np.moveaxis(a, axis, -1)
    results = [asarray(func1d(rows[index], *args)) for index in np.ndindex(rows.shape[:-1])]
    added = results[0].ndim
    result = np.array(results, results[0].dtype).reshape(rows.shape[:-1] + results[0].shape)
    return np.moveaxis(result, range(-added, 0), range(axis, axis + added))


def insert(arr: Any, obj: Any, values: Any, axis: Any = None) -> Any:
    a, axis = with_axis(arr, axis)
    if isinstance(obj, slice) or np.ndim(obj):
        unsupported("np.insert at several places")
    if not -a.shape[axis] <= obj <= a.shape[axis]:
        raise IndexError(f"index {obj} is out of bounds for axis {axis} with size {a.shape[axis]}")
    added = np.moveaxis(np.array(values, a.dtype, ndmin=a.ndim), 0, axis)
    added = np.broadcast_to(added, (*a.shape[:axis], added.shape[axis], *a.shape[axis + 1 :]))
    before, after = split(a, [obj], axis)
    return concatenate([before, added, after], axis)


class _Joiner:
    """Joins what stands in its subscript, where a slice is a range."""

    def __init__(self, as_columns: bool) -> None:
        self._as_columns = as_columns

    def __getitem__(self, key: Any) -> Any:
        parts = [
            np.arange(part.start or 0, part.stop, part.step) if isinstance(part, slice) else part
            for part in (key if isinstance(key, tuple) else [key])
        ]
        if isinstance(parts[0], str):
            unsupported("a directive in np.r_ or np.c_")
        dtype = np.result_type(*map(weak_or_array, parts))
        pieces = [np.array(part, dtype, ndmin=1) for part in parts]
        if not self._as_columns:
            return concatenate(pieces)
        return concatenate([piece[:, None] if piece.ndim < 2 else piece for piece in pieces], -1)


r_ = _Joiner(as_columns=False)
c_ = _Joiner(as_columns=True)
