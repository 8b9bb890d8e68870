"""Views of the same elements in another arrangement."""

from math import prod
from typing import Any

import numpy as np
from numpy._axes import axis_tuple, integers, normalize_axis
from numpy._conversion import asarray, require_row_major


def _strides_for(a: Any, shape: tuple[int, ...]) -> list[int] | None:
    """Strides that show `a` in another shape without a copy, if there are any."""
    runs: list[list[int]] = []
    for length, stride in zip(a.shape, a._strides):
        if runs and runs[-1][1] == length * stride:
            runs[-1] = [runs[-1][0] * length, stride]
        elif length > 1:
            runs.append([length, stride])
    strides = []
    for length in shape:
        if length == 1:
            strides.append(1)
            continue
        if runs[0][0] % length:
            return None
        runs[0][0] //= length
        strides.append(runs[0][0] * runs[0][1])
        if runs[0][0] == 1:
            del runs[0]
    return strides


def reshape(a: Any, /, shape: Any, order: str = "C") -> Any:
    a, shape = asarray(a), integers(shape)
    if order == "F":
        return reshape(a.T, shape[::-1]).T
    require_row_major(order)
    known = [length for length in shape if length >= 0]
    if len(known) < len(shape) - 1:
        raise ValueError("can only specify one unknown dimension")
    filled = tuple(length if length >= 0 else a.size // (prod(known) or 1) for length in shape)
    if prod(filled) != a.size or (len(known) < len(shape) and 0 in known):
        raise ValueError(f"cannot reshape array of size {a.size} into shape {shape}")
    if a._is_row_major or not a.size:
        return a._view(filled)
    strides = _strides_for(a, filled)
    return a._copy()._view(filled) if strides is None else a._view(filled, strides)


def ravel(a: Any, order: str = "C") -> Any:
    return np.ascontiguousarray(reshape(a, -1, order))


def transpose(a: Any, axes: Any = None) -> Any:
    a = asarray(a)
    if axes is None:
        return a.T
    axes = axis_tuple(axes, a.ndim)
    if len(axes) != a.ndim:
        raise ValueError("axes don't match array")
    shape, strides = a.shape, a._strides
    return a._view([shape[axis] for axis in axes], [strides[axis] for axis in axes])


def swapaxes(a: Any, axis1: int, axis2: int) -> Any:
    a = asarray(a)
    axes = list(range(a.ndim))
    first, second = normalize_axis(axis1, a.ndim), normalize_axis(axis2, a.ndim)
    axes[first], axes[second] = second, first
    return transpose(a, axes)


def moveaxis(a: Any, source: Any, destination: Any) -> Any:
    a = asarray(a)
    moved = axis_tuple(source, a.ndim)
    axes = [axis for axis in range(a.ndim) if axis not in moved]
    for place, axis in sorted(zip(axis_tuple(destination, a.ndim), moved, strict=True)):
        axes.insert(place, axis)
    return transpose(a, axes)


def expand_dims(a: Any, axis: Any) -> Any:
    a = asarray(a)
    shape = list(a.shape)
    for place in sorted(axis_tuple(axis, a.ndim + len(integers(axis)))):
        shape.insert(place, 1)
    return reshape(a, shape)


def squeeze(a: Any, axis: Any = None) -> Any:
    a = asarray(a)
    axes = axis_tuple(axis, a.ndim)
    if axis is not None and any(a.shape[at] != 1 for at in axes):
        raise ValueError("cannot select an axis to squeeze out which has size not equal to one")
    return reshape(
        a, [length for at, length in enumerate(a.shape) if length != 1 or at not in axes]
    )


def atleast_1d(a: Any) -> Any:
    return np.array(a, copy=None, ndmin=1)


def atleast_2d(a: Any) -> Any:
    return np.array(a, copy=None, ndmin=2)


def broadcast_shapes(*shapes: Any) -> tuple[int, ...]:
    result: list[int] = []
    for shape in map(integers, shapes):
        result[:0] = [1] * (len(shape) - len(result))
        for axis, length in enumerate(shape, len(result) - len(shape)):
            if result[axis] == 1:
                result[axis] = length
            elif length not in (1, result[axis]):
                listed = " ".join(map(str, shapes))
                raise ValueError(f"operands could not be broadcast together with shapes {listed}")
    return tuple(result)


def broadcast_to(array: Any, shape: Any) -> Any:
    a, shape = asarray(array), integers(shape)
    if a.shape != shape and broadcast_shapes(a.shape, shape) != shape:
        raise ValueError(f"could not broadcast an array of shape {a.shape} into shape {shape}")
    strides = [0 if length == 1 else stride for length, stride in zip(a.shape, a._strides)]
    view = a._view(shape, [0] * (len(shape) - a.ndim) + strides)
    view._writeable = False
    return view


def broadcast_arrays(*args: Any) -> tuple[Any, ...]:
    arrays = [asarray(argument) for argument in args]
    shape = broadcast_shapes(*(array.shape for array in arrays))
    return tuple(array if array.shape == shape else broadcast_to(array, shape) for array in arrays)


def flip(m: Any, axis: Any = None) -> Any:
    m = asarray(m)
    axes = axis_tuple(axis, m.ndim)
    return m[tuple(slice(None, None, -1 if at in axes else 1) for at in range(m.ndim))]


def flipud(m: Any) -> Any:
    return flip(m, 0)


def fliplr(m: Any) -> Any:
    return flip(m, 1)


def rot90(m: Any, k: int = 1, axes: tuple[int, int] = (0, 1)) -> Any:
    m = asarray(m)[:]
    for _ in range(k % 4):
        m = swapaxes(flip(m, axes[1]), *axes)
    return m


def diagonal(a: Any, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Any:
    a = asarray(a)
    if a.ndim < 2:
        raise ValueError("diag requires an array of at least two dimensions")
    a = moveaxis(a, (axis1, axis2), (-2, -1))[..., max(-offset, 0) :, max(offset, 0) :]
    view = a._view((*a.shape[:-2], min(a.shape[-2:])), (*a._strides[:-2], sum(a._strides[-2:])))
    view._writeable = False
    return view


def shares_memory(a: Any, b: Any, /) -> bool:
    a, b = asarray(a), asarray(b)
    if (a if a.base is None else a.base) is not (b if b.base is None else b.base):
        return False
    return not set(a._positions()._items()).isdisjoint(b._positions()._items())
