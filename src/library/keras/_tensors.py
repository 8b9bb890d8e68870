"""Conversion and promotion. Keras names dtypes by strings, and mixes them as JAX does."""

from typing import Any

import tensorflow as tf
from _tracelab import unsupported
from tensorflow._values.tensors import unwrap

FLOATX = "float32"
EPSILON = 1e-7

_WEAK_DTYPES = {bool: tf.bool, int: tf.int32, float: tf.float32}


def dtype_name(dtype: Any) -> str:
    if isinstance(dtype, dict):
        dtype = dtype["config"]["name"]
    if dtype is None or dtype is float or (isinstance(dtype, str) and dtype == "float"):
        return FLOATX
    if dtype is int or (isinstance(dtype, str) and dtype == "int"):
        return "int64"
    if isinstance(dtype, str) and dtype.startswith("mixed_"):
        unsupported("mixed precision")
    try:
        return tf.as_dtype(dtype).name
    except TypeError:
        raise ValueError(f"{dtype!r} is not a dtype") from None


def plain_shape(shape: Any) -> tuple[Any, ...]:
    if not hasattr(shape, "__iter__") or isinstance(shape, str):
        raise ValueError(f"A shape is a sequence of sizes, such as (3,), not {shape!r}")
    sizes = tuple(shape)
    if not all(size is None or (hasattr(size, "__index__") and size >= 0) for size in sizes):
        raise ValueError(f"A shape holds sizes and None, unlike {shape!r}")
    return tuple(None if size is None else int(size) for size in sizes)


def as_tensor(x: Any, dtype: Any = None) -> Any:
    """Casts where it must. A variable stays one, so that the op which uses it reads it."""
    x = unwrap(x)
    dtype = None if dtype is None else tf.as_dtype(dtype_name(dtype))
    if tf.is_tensor(x):
        return x if dtype is None or x.dtype == dtype else tf.cast(x, dtype)
    if dtype is None or dtype.is_floating:
        return tf.convert_to_tensor(x, dtype)
    return tf.cast(tf.convert_to_tensor(x), dtype)


def _rank(dtype: Any) -> int:
    return dtype.is_integer + 2 * dtype.is_floating


def _join(first: Any, second: Any) -> Any:
    low, high = sorted((first, second), key=lambda dtype: (_rank(dtype), dtype.size))
    if low.is_integer and high.is_integer and low.is_unsigned != high.is_unsigned:
        unsigned = low if low.is_unsigned else high
        if unsigned.size == high.size:
            return tf.float32 if unsigned.size == 8 else tf.as_dtype(f"int{16 * unsigned.size}")
    return high


def common_dtype(*operands: Any) -> Any:
    """Of tensors and Python's numbers, which choose the kind at most."""
    common = None
    for x in operands:
        if type(x) not in _WEAK_DTYPES:
            own = tf.as_dtype(x.dtype)
            common = own if common is None else _join(common, own)
    for x in operands:
        weak = _WEAK_DTYPES.get(type(x))
        if weak is not None and (common is None or _rank(weak) > _rank(common)):
            common = weak
    return common


def promoted(*operands: Any, as_float: bool = False) -> list[Any]:
    values = [x if type(x) in _WEAK_DTYPES else as_tensor(x) for x in operands]
    common = common_dtype(*values, 0.0 if as_float else False)
    return [as_tensor(x, common) for x in values]


def sizes_of(x: Any) -> tuple[Any, ...]:
    """Each size as a number where it is known, and as a tensor where it is not."""
    known = as_tensor(x).shape.as_list()
    measured = tf.shape(x)
    return tuple(measured[axis] if size is None else size for axis, size in enumerate(known))


def with_same_rank(first: Any, second: Any) -> tuple[Any, Any]:
    """Evens out a last axis of size 1 that only one of the two has."""
    if len(first.shape) == len(second.shape) + 1 and first.shape[-1] == 1:
        if len(second.shape) == 1:
            return first, tf.expand_dims(second, -1)
        return tf.squeeze(first, -1), second
    if len(second.shape) == len(first.shape) + 1 and second.shape[-1] == 1:
        second, first = with_same_rank(second, first)
    return first, second
