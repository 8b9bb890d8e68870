"""keras.ops: NumPy's spelling of TensorFlow's ops, for tensors and KerasTensors."""

import builtins
from collections.abc import Callable
from typing import Any

import tensorflow as tf
from keras._refusals import lacking
from keras._symbolic import KerasTensor, recordable
from keras._tensors import as_tensor, common_dtype, dtype_name, promoted, sizes_of

# Each function that promotes its operands and applies one of tf.math's.
_ELEMENTWISE = """subtract multiply floor_divide:floordiv mod:floormod power:pow maximum minimum equal
not_equal less less_equal greater greater_equal negative absolute:abs abs square sign"""
_ON_FLOATS = """divide true_divide:divide divide_no_nan sqrt rsqrt exp expm1 log log1p sin cos tanh
floor ceil erf softplus softsign"""


def _elementwise(name: str, as_float: bool) -> Callable[..., Any]:
    return lambda *operands: getattr(tf.math, name)(*promoted(*operands, as_float=as_float))


def _logical(name: str) -> Callable[..., Any]:
    return lambda *operands: getattr(tf.math, name)(*(as_tensor(x, "bool") for x in operands))


for _names, _as_float in ((_ELEMENTWISE, False), (_ON_FLOATS, True)):
    for _pair in _names.split():
        _name, _, _other = _pair.partition(":")
        globals()[_name] = recordable(_elementwise(_other or _name, _as_float), _name)
for _name in ("logical_and", "logical_or", "logical_not"):
    globals()[_name] = recordable(_logical(_name), _name)

is_tensor = tf.is_tensor


def convert_to_tensor(x: Any, dtype: Any = None) -> Any:
    return x if isinstance(x, KerasTensor) else as_tensor(x, dtype)


array = convert_to_tensor


def convert_to_numpy(x: Any) -> Any:
    import numpy as np

    return np.array(x)


def shape(x: Any) -> tuple[Any, ...]:
    return x.shape if isinstance(x, KerasTensor) else sizes_of(x)


def zeros(shape: Any, dtype: Any = None) -> Any:
    return tf.zeros(shape, dtype_name(dtype))


def ones(shape: Any, dtype: Any = None) -> Any:
    return tf.ones(shape, dtype_name(dtype))


@recordable
def zeros_like(x: Any, dtype: Any = None) -> Any:
    return tf.zeros_like(x, dtype)


@recordable
def ones_like(x: Any, dtype: Any = None) -> Any:
    return tf.ones_like(x, dtype)


@recordable
def cast(x: Any, dtype: Any) -> Any:
    return tf.cast(x, dtype_name(dtype))


@recordable
def stop_gradient(variable: Any) -> Any:
    return tf.stop_gradient(variable)


@recordable
def get_item(x: Any, key: Any) -> Any:
    return x[key]


@recordable
def add(x1: Any, x2: Any) -> Any:
    """A vector that runs along the last axis is added as a bias, which the optimizer can fuse."""
    x1, x2 = promoted(x1, x2)
    length = x2.shape[-1] if x2.shape.rank else None
    is_vector = (length or 0) > 1 and x2.shape.num_elements() == length
    if is_vector and len(x1.shape) >= builtins.max(len(x2.shape), 2) and x1.shape[-1] == length:
        return tf.nn.bias_add(x1, tf.squeeze(x2) if len(x2.shape) > 1 else x2)
    return tf.add(x1, x2)


@recordable
def matmul(x1: Any, x2: Any) -> Any:
    x1, x2 = (x if tf.is_tensor(x) else as_tensor(x) for x in (x1, x2))
    dtype = common_dtype(x1, x2)
    x1, x2 = tf.cast(x1, dtype), tf.cast(x2, dtype)
    if x2.shape.rank == 1 or (x2.shape.rank == 2 and (x1.shape.rank or 0) > 2):
        return tf.tensordot(x1, x2, [[-1], [0]])
    return tf.tensordot(x1, x2, [[0], [-2]]) if x1.shape.rank == 1 else tf.matmul(x1, x2)


@recordable
def sum(x: Any, axis: Any = None, keepdims: bool = False) -> Any:
    x = as_tensor(x)
    if not x.dtype.is_floating and x.dtype.size < 4:
        x = tf.cast(x, tf.uint32 if x.dtype.is_unsigned else tf.int32)
    return tf.reduce_sum(x, axis, keepdims)


@recordable
def mean(x: Any, axis: Any = None, keepdims: bool = False) -> Any:
    return tf.reduce_mean(*promoted(x, as_float=True), axis, keepdims)


@recordable
def max(x: Any, axis: Any = None, keepdims: bool = False) -> Any:
    return tf.reduce_max(x, axis, keepdims)


@recordable
def min(x: Any, axis: Any = None, keepdims: bool = False) -> Any:
    return tf.reduce_min(x, axis, keepdims)


@recordable
def argmax(x: Any, axis: int | None = None) -> Any:
    return tf.argmax(tf.reshape(x, [-1]) if axis is None else x, axis, tf.int32)


@recordable
def clip(x: Any, x_min: Any, x_max: Any) -> Any:
    return tf.clip_by_value(as_tensor(x), x_min, x_max)


@recordable
def where(condition: Any, x1: Any, x2: Any) -> Any:
    return tf.where(as_tensor(condition, "bool"), *promoted(x1, x2))


@recordable
def reshape(x: Any, newshape: Any) -> Any:
    return tf.reshape(x, newshape)


@recordable
def transpose(x: Any, axes: Any = None) -> Any:
    return tf.transpose(x, axes)


@recordable
def expand_dims(x: Any, axis: int) -> Any:
    return tf.expand_dims(x, axis)


@recordable
def squeeze(x: Any, axis: Any = None) -> Any:
    return tf.squeeze(x, axis)


@recordable
def concatenate(xs: Any, axis: int = 0) -> Any:
    return tf.concat(promoted(*xs), axis)


@recordable
def stack(x: Any, axis: int = 0) -> Any:
    return tf.stack(promoted(*x), axis)


def __getattr__(name: str) -> Any:
    from keras import activations

    if name not in ("relu", "relu6", "sigmoid", "softmax", "log_softmax", "elu", "selu", "silu"):
        return lacking("keras.ops")(name)
    return getattr(activations, name)
