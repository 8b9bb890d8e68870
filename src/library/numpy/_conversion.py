"""Python's values and tensors, as arrays."""

from typing import Any

import numpy as np
from _tracelab import unsupported
from numpy import _native
from numpy._ndarray import ndarray
from numpy._promotion import iinfo, promote_types, text_length
from numpy._types import dtype as dtype_of
from numpy._types import generic, text_dtype

_MOST_AXES = 64
_LEAVES = {bool, int, float, str, bytes, type(None)}


def _as_array(value: Any) -> Any:
    """The array that a value already is or offers, or None."""
    if type(value) is ndarray:
        return value
    if isinstance(value, (_native.Scalar, _native.Double)):
        return value._as_array()
    if type(value) in _LEAVES or isinstance(value, (generic, type)):
        return None
    return value.__array__() if hasattr(value, "__array__") else None


def _is_sequence(value: Any) -> bool:
    kind = type(value)
    if kind in _LEAVES or isinstance(value, (str, bytes, dict, generic)):
        return False
    return hasattr(kind, "__len__") and hasattr(kind, "__getitem__")


def _opened(item: Any, dtypes: list[Any]) -> Any:
    """An array as nested lists. Its dtype joins `dtypes`."""
    array = _as_array(item)
    if array is None:
        return item
    dtypes.append(array.dtype)
    return array.tolist()


def _leaf_dtype(kind: type, leaves: list[Any]) -> Any:
    if issubclass(kind, (str, bytes)):
        longest = max(len(leaf) for leaf in leaves if type(leaf) is kind)
        return text_dtype("U" if issubclass(kind, str) else "S", longest or 1)
    if kind is not bool and issubclass(kind, int):
        integers = [leaf for leaf in leaves if type(leaf) is kind]
        low, high = min(integers), max(integers)
        if low < -(1 << 63) or high >= 1 << 64:
            return dtype_of(object)
        return dtype_of(int if high < 1 << 63 else np.uint64 if low >= 1 << 63 else float)
    return dtype_of(float if issubclass(kind, float) else kind)


def _from_nested(value: Any, dtype: Any) -> Any:
    """Walks a level at a time, so that most of the work is done by built-ins."""
    level = [value]
    shape: list[int] = []
    dtypes: list[Any] = []
    while level and len(shape) <= _MOST_AXES:
        kinds = set(map(type, level))
        if not kinds <= {list, tuple}:
            loose = (
                [item for item in level if not _is_array_like(item)] if kinds - _LEAVES else level
            )
            dtypes += [_leaf_dtype(kind, loose) for kind in _leaf_kinds(loose)]
            if kinds <= _LEAVES:
                break
            level = [_opened(item, dtypes) for item in level]
        lengths = {len(item) if _is_sequence(item) else None for item in level}
        if len(lengths) > 1 and dtype is not dtype_of(object):
            raise ValueError(
                f"setting an array element with a sequence: ragged after {tuple(shape)}"
            )
        length = lengths.pop()
        if lengths or length is None:
            break
        shape.append(length)
        rows, level = level, []
        for row in rows:
            level += row
    if len(shape) > _MOST_AXES:
        raise ValueError(f"an array has at most {_MOST_AXES} dimensions")
    if dtype is None:
        dtype = dtypes[0] if dtypes else dtype_of(float)
        for other in set(dtypes):
            dtype = promote_types(dtype, other)
    return _packed(level, shape, dtype)


def _is_array_like(item: Any) -> bool:
    return hasattr(type(item), "__array__") and not isinstance(item, (str, bytes))


def _leaf_kinds(items: list[Any]) -> list[type]:
    examples = dict(zip(map(type, items), items))
    return [kind for kind, example in examples.items() if not _is_sequence(example)]


def _packed(items: list[Any], shape: Any, dtype: Any) -> Any:
    if dtype.kind in "iu":
        items = list(map(int, items))
        limits = iinfo(dtype)
        for extreme in (min(items), max(items)) if items else ():
            if not limits.min <= extreme <= limits.max:
                raise OverflowError(f"Python integer {extreme} out of bounds for {dtype}")
    elif dtype.kind == "f" and not set(map(type, items)) <= {float, int}:
        items = [np.nan if item is None else float(item) for item in items]
    elif dtype.kind in "US":
        items = [
            item.decode("ascii") if isinstance(item, bytes) and dtype.kind == "U" else item
            for item in items
        ]
        items = [item if isinstance(item, bytes) else str(item) for item in items]
        if dtype.kind == "S":
            items = [item.encode("ascii") if isinstance(item, str) else item for item in items]
        length = text_length(dtype) or max(map(len, items), default=0) or 1
        dtype = text_dtype(dtype.kind, length)
        items = [item[:length].rstrip("\0" if dtype.kind == "U" else b"\0") for item in items]
    return _native.pack(items, dtype)._view(shape)._copy()


def _cast(array: Any, dtype: Any) -> Any:
    is_numeric = array.dtype.kind not in "OUS"
    if is_numeric and dtype.kind not in "OUS":
        return _native.cast(array, dtype)
    if is_numeric and dtype.kind in "US":
        sized = text_dtype(dtype.kind, text_length(dtype) or text_length(array.dtype))
        return _packed(list(array.ravel()), array.shape, sized)
    return _packed(array._items(), array.shape, dtype)


def _stacked(value: Any) -> Any:
    """A list of like arrays or tensors, joined without a Python object for each element."""
    if type(value) not in (list, tuple) or not value or not all(map(_is_array_like, value)):
        return None
    rows = [_as_array(item) for item in value]
    are_alike = all(row.shape == rows[0].shape and row.dtype is rows[0].dtype for row in rows)
    if not are_alike or rows[0].dtype.kind not in "iuf":
        return None
    data = b"".join(map(_native.to_bytes, rows))
    return _native.from_bytes(data, rows[0].dtype)._view((len(rows), *rows[0].shape))._copy()


def require_row_major(order: str | None) -> None:
    if order not in (None, "C", "K", "A"):
        unsupported(f"NumPy's order={order!r}")


def array(
    object: Any,
    dtype: Any = None,
    *,
    copy: bool | None = True,
    order: str | None = None,
    ndmin: int = 0,
) -> Any:
    require_row_major(order)
    if dtype is not None:
        dtype = dtype_of(dtype)
    result = _as_array(object)
    if result is None:
        result = _stacked(object)
    if result is None:
        result = _from_nested(object, dtype)
    elif dtype is not None and dtype is not result.dtype:
        result = _cast(result, dtype)
    elif copy:
        result = result._copy()
    if copy is False and result is not object and not _is_array_like(object):
        raise ValueError("Unable to avoid copy while creating an array as requested.")
    if result.ndim < ndmin:
        result = result.reshape((1,) * (ndmin - result.ndim) + result.shape)
    return result


def asarray(
    a: Any, dtype: Any = None, order: str | None = None, *, copy: bool | None = None
) -> Any:
    if type(a) is ndarray and dtype is None and not copy:
        return a
    return array(a, dtype, copy=copy, order=order)


def ascontiguousarray(a: Any, dtype: Any = None) -> Any:
    result = array(a, dtype, copy=None, ndmin=1)
    return result if result._is_row_major else result._copy()


def copy(a: Any, order: str = "K") -> Any:
    return array(a, order=order)


def fromiter(iter: Any, dtype: Any) -> Any:
    return array(list(iter), dtype)


def frombuffer(buffer: Any, dtype: Any = float) -> Any:
    result = _native.from_bytes(buffer, dtype_of(dtype))
    result._writeable = False
    return result


def isscalar(element: Any) -> bool:
    return isinstance(element, (generic, int, float, str, bytes))


def shape(a: Any) -> Any:
    return a.shape if hasattr(a, "shape") else asarray(a).shape


def ndim(a: Any) -> int:
    return a.ndim if hasattr(a, "ndim") else asarray(a).ndim


def size(a: Any, axis: int | None = None) -> int:
    return asarray(a).size if axis is None else shape(a)[axis]
