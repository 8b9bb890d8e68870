"""Subscripts. Integers and slices give a view; arrays pick elements by their positions in memory."""

from operator import index as to_index
from typing import Any

import numpy as np
from numpy import _native

_INVALID = "only integers, slices, `...`, None and integer or boolean arrays are valid indices"


def _normalized(part: Any) -> Any:
    if part is None or part is Ellipsis or type(part) in (int, slice):
        return part
    if isinstance(part, np.integer):
        return int(part)
    if isinstance(part, (float, str)):
        raise IndexError(_INVALID)
    array = np.asarray(part)
    if array.size == 0 and not isinstance(part, np.ndarray):
        return array.astype(int)
    if array.dtype.kind not in "biu":
        raise IndexError(_INVALID)
    return array if array.ndim or array.dtype.kind == "b" else to_index(array)


def _axes_taken(part: Any) -> int:
    if isinstance(part, np.ndarray) and part.dtype.kind == "b":
        return part.ndim
    return 0 if part is None or part is Ellipsis else 1


def _within(index: int, length: int, axis: int) -> int:
    if not -length <= index < length:
        raise IndexError(f"index {index} is out of bounds for axis {axis} with size {length}")
    return index % length


def _shifts(array: Any, axis: int, picker: Any) -> Any:
    """How far along memory each element is that `picker` picks on the axes from `axis` on."""
    if picker.dtype.kind == "b":
        axes = slice(axis, axis + picker.ndim)
        if picker.shape != array.shape[axes]:
            raise IndexError(f"a mask of shape {picker.shape} does not match {array.shape[axes]}")
        shifts = array._view(picker.shape, array._strides[axes], -array._offset)._positions()
        return shifts._take(_native.nonzero(picker))
    length = array.shape[axis]
    if picker.size:
        _within(int(picker.min()), length, axis)
        _within(int(picker.max()), length, axis)
    return picker.astype(int) % length * array._strides[axis]


def _locate(array: Any, key: Any) -> tuple[Any, Any, bool]:
    """The view that `key` leaves, the positions that its arrays pick, and whether it is one element."""
    parts = [_normalized(part) for part in (key if isinstance(key, tuple) else (key,))]
    ellipses = sum(part is Ellipsis for part in parts)
    if ellipses > 1:
        raise IndexError("an index can only have a single ellipsis ('...')")
    spare = array.ndim - sum(map(_axes_taken, parts))
    if spare < 0:
        raise IndexError(f"too many indices for array: array is {array.ndim}-dimensional")
    lengths, steps = array.shape, array._strides
    shape: list[int] = []
    strides: list[int] = []
    picked = []
    # For each integer or array in the key: its place there, and the axes of the view before it.
    places = []
    axis = shift = 0
    for place, part in enumerate(parts if ellipses else [*parts, Ellipsis]):
        if part is None:
            shape.append(1)
            strides.append(0)
        elif part is Ellipsis:
            shape += lengths[axis : axis + spare]
            strides += steps[axis : axis + spare]
            axis += spare
        elif type(part) is slice:
            kept = range(*part.indices(lengths[axis]))
            shape.append(len(kept))
            strides.append(steps[axis] * (kept.step if len(kept) > 1 else 1))
            shift += steps[axis] * kept.start if kept else 0
        else:
            places.append((place, len(shape)))
            if type(part) is int:
                shift += steps[axis] * _within(part, lengths[axis], axis)
            else:
                picked.append(_shifts(array, axis, part))
        axis += _axes_taken(part)
    view = array._view(shape, strides, shift)
    if not picked:
        return view, None, not shape and not ellipses
    are_adjacent = places[-1][0] - places[0][0] == len(places) - 1
    return view, _combined(view, picked, places[0][1] if are_adjacent else 0), False


def _combined(view: Any, picked: list[Any], at: int) -> Any:
    try:
        shifts = sum(picked[1:], picked[0])
    except ValueError:
        raise IndexError(
            "shape mismatch: indexing arrays could not be broadcast together"
        ) from None
    around = view._positions()._view(view.shape[:at] + (1,) * shifts.ndim + view.shape[at:])
    return around + shifts._view(shifts.shape + (1,) * (view.ndim - at))


def get_item(array: Any, key: Any) -> Any:
    view, positions, is_element = _locate(array, key)
    if positions is not None:
        return array._take(positions)
    return view._scalar(0) if is_element else view


def set_item(array: Any, key: Any, value: Any) -> None:
    view, positions, is_element = _locate(array, key)
    if positions is None:
        positions = view._positions()
    if is_element and array.dtype.kind == "O":
        source = _native.pack([value], array.dtype)._view(())
    else:
        source = np.asarray(value, array.dtype)
    if is_element and source.ndim:
        raise ValueError("setting an array element with a sequence.")
    while source.ndim > positions.ndim and source.shape[0] == 1:
        source = source[0, ...]
    array._put(positions, np.broadcast_to(source, positions.shape))


class flatiter:
    __module__ = "numpy"

    def __init__(self, base: Any) -> None:
        self.base = base
        self.index = 0

    def __len__(self) -> int:
        return self.base.size

    def __iter__(self) -> "flatiter":
        return self

    def __next__(self) -> Any:
        if self.index == len(self):
            raise StopIteration
        self.index += 1
        return self[self.index - 1]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self.base.flatten()

    def __getitem__(self, key: Any) -> Any:
        found = self.base.ravel()[key]
        return found.copy() if isinstance(found, np.ndarray) else found

    def __setitem__(self, key: Any, value: Any) -> None:
        positions = np.asarray(self.base._positions().ravel()[key])
        self.base._put(positions, np.resize(np.asarray(value, self.base.dtype), positions.shape))
