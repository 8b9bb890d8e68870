"""Tensors made from a shape or a few numbers."""

import math
from typing import Any

from _tracelab import with_fix
from tensorflow._arrays import shapes
from tensorflow._arrays.joining import concat, stack
from tensorflow._core import (
    DType,
    Tensor,
    TensorShape,
    as_dtype,
    bool_,
    constant,
    convert_to_tensor,
    export,
    exported,
    float16,
    float32,
    float64,
    int32,
    int64,
    is_tensor,
    op_scope,
    raw,
    string,
    variant,
)

# While tracing, a smaller tensor of zeros or ones is a constant, and any other a Fill.
_LEAST_FILLED = 1000
_RANGE_DTYPES = [int32, int64, float16, float32, float64]


def cast(x: Any, dtype: Any) -> Tensor:
    return x if isinstance(x, Tensor) and x.dtype == dtype else exported("cast")(x, dtype)


def _known_shape(shape: Any) -> TensorShape | None:
    try:
        known = None if isinstance(shape, Tensor) else TensorShape(shape)
    except (TypeError, ValueError):
        return None
    return known if known is not None and known.is_fully_defined() else None


def _truncated(shape: Any) -> Any:
    """The small constant of a graph takes floats for its sizes, where a Fill would not."""
    if not isinstance(shape, list | tuple) or not all(type(n) in (int, float) for n in shape):
        return shape
    return [int(size) for size in shape] if math.prod(shape) < _LEAST_FILLED else shape


def _filled(number: int, shape: Any, dtype: DType, scope: str | None) -> Tensor:
    value = bool(number) if dtype == bool_ else "" if dtype == string and not number else number
    known = _known_shape(shape if scope is None else _truncated(shape))
    if known is None:
        sizes = shape if isinstance(shape, Tensor) else convert_to_tensor(shape, int32)
        if not sizes.shape.rank:
            sizes = raw.Reshape(sizes, [-1])
    elif scope is not None and (known.num_elements() or 0) < _LEAST_FILLED:
        return constant(value, dtype, known.as_list(), scope)
    else:
        sizes = convert_to_tensor(known, name="shape_as_tensor")
    return raw.Fill(sizes, constant(value, dtype), name=scope)


@export("zeros")
def zeros(shape: Any, dtype: Any = float32, name: str | None = None, layout: Any = None) -> Tensor:
    shapes.refuse_layout(layout)
    with op_scope(name, "zeros") as scope:
        return _filled(0, shape, as_dtype(dtype), scope)


@export("ones")
def ones(shape: Any, dtype: Any = float32, name: str | None = None, layout: Any = None) -> Tensor:
    shapes.refuse_layout(layout)
    with op_scope(name, "ones") as scope:
        return _filled(1, shape, as_dtype(dtype), scope)


@export("fill")
def fill(dims: Any, value: Any, name: str | None = None, layout: Any = None) -> Tensor:
    shapes.refuse_layout(layout)
    return raw.Fill(dims, value, name=name)


def _filled_like(number: int, model: Any, dtype: Any, scope: str | None) -> Tensor:
    x = model if is_tensor(model) else convert_to_tensor(model, name="tensor")
    dtype = x.dtype if dtype is None else as_dtype(dtype)
    is_known = scope is not None and x.shape.is_fully_defined() and x.dtype != variant
    if is_known or dtype != x.dtype:
        return _filled(number, x.shape if is_known else shapes.shape(x), dtype, scope)
    return (raw.OnesLike if number else raw.ZerosLike)(x, name=scope)


@export("zeros_like")
def zeros_like(
    input: Any, dtype: Any = None, name: str | None = None, layout: Any = None
) -> Tensor:
    shapes.refuse_layout(layout)
    with op_scope(name, "zeros_like") as scope:
        return _filled_like(0, input, dtype, scope)


@export("ones_like")
def ones_like(input: Any, dtype: Any = None, name: str | None = None, layout: Any = None) -> Tensor:
    shapes.refuse_layout(layout)
    with op_scope(name, "ones_like") as scope:
        return _filled_like(1, input, dtype, scope)


@export("range")
def range_(
    start: Any, limit: Any = None, delta: Any = 1, dtype: Any = None, name: str | None = "range"
) -> Tensor:
    if limit is None:
        start, limit = 0, start
    with op_scope(name, "Range") as scope:
        bounds = [
            value if isinstance(value, Tensor) else convert_to_tensor(value, dtype, name=role)
            for value, role in ((start, "start"), (limit, "limit"), (delta, "delta"))
        ]
        if dtype is None:
            dtypes = [bound.dtype for bound in bounds]
            if not all(given in _RANGE_DTYPES for given in dtypes):
                raise AssertionError("tf.range counts in int32, int64 or floats")
            dtype = max(dtypes, key=_RANGE_DTYPES.index)
        return raw.Range(*[cast(bound, dtype) for bound in bounds], name=scope)


def as_int32(value: Any, name: str) -> Tensor:
    tensor = convert_to_tensor(value, dtype_hint=int32, name=name)
    if not tensor.dtype.is_integer:
        raise TypeError(f"'{name}' must be an integer, not a {tensor.dtype.name}")
    return raw.Cast(tensor, DstT=int32)


@export("linspace")
def linspace(start: Any, stop: Any, num: Any, name: str | None = None, axis: int = 0) -> Tensor:
    with op_scope(name, "linspace"):
        first = convert_to_tensor(start, name="start")
        last = convert_to_tensor(stop, first.dtype, name="stop")
        count = as_int32(num, "num")
        both = raw.BroadcastArgs(shapes.shape(first), shapes.shape(last))
        first, last = (raw.ExpandDims(raw.BroadcastTo(end, both), axis) for end in (first, last))
        steps = raw.Maximum(count - 1, 1)
        delta = (last - first) / cast(steps, first.dtype)
        rank = shapes.rank(first)
        is_axis = raw.Equal(range_(rank), axis % rank)
        # The ends are exact, whatever the sums round to. A negative count fails in the range.
        numbers = cast(range_(1, raw.SelectV2(count >= 0, steps, -1)), delta.dtype)
        inner_shape = raw.SelectV2(is_axis, steps - 1, 1)
        first, last = cast(first, delta.dtype), cast(last, delta.dtype)
        points = concat([first, first + delta * raw.Reshape(numbers, inner_shape), last], axis)
        sizes = raw.SelectV2(is_axis, count, shapes.shape(first))
        return raw.Slice(points, zeros_like(sizes), sizes)


@export("eye", "linalg.eye")
def eye(
    num_rows: Any,
    num_columns: Any = None,
    batch_shape: Any = None,
    dtype: Any = float32,
    name: str | None = None,
) -> Tensor:
    from tensorflow._arrays.diagonals import diag, set_diag

    def batch_of(*sizes: Any) -> Any:
        if isinstance(batch_shape, Tensor):
            return concat([batch_shape, list(sizes)], 0)
        return [*(() if batch_shape is None else batch_shape), *sizes]

    with op_scope(name, "eye"):
        sides = [num_rows, num_rows if num_columns is None else num_columns]
        if any(isinstance(side, Tensor) for side in sides):
            length, is_square = raw.Minimum(*sides), num_columns is None
        elif all(hasattr(side, "__index__") for side in sides):
            length, is_square = min(sides), sides[0] == sides[1]
        else:
            raise TypeError(f"The sides of a matrix must be integers, not {sides}")
        diagonal = ones(batch_of(length), dtype)
        return diag(diagonal) if is_square else set_diag(zeros(batch_of(*sides), dtype), diagonal)


@export("one_hot")
def one_hot(
    indices: Any,
    depth: Any,
    on_value: Any = None,
    off_value: Any = None,
    axis: int | None = None,
    dtype: Any = None,
    name: str | None = None,
) -> Tensor:
    with op_scope(name, "one_hot") as scope:
        on, off = (
            None if value is None else convert_to_tensor(value, dtype_hint=dtype)
            for value in (on_value, off_value)
        )
        given = [value.dtype for value in (on, off) if value is not None]
        dtype = as_dtype(dtype or (given[0] if given else float32))
        if any(other != dtype for other in given):
            raise with_fix(
                TypeError("The on_value, off_value and dtype of tf.one_hot disagree"),
                "Give both values the same dtype.",
            )
        if on is None:
            on = convert_to_tensor(1, dtype, name="on_value")
        if off is None:
            off = convert_to_tensor(0, dtype, name="off_value")
        return raw.OneHot(indices, depth, on, off, axis=axis, name=scope)


@export("sequence_mask")
def sequence_mask(
    lengths: Any, maxlen: Any = None, dtype: Any = bool_, name: str | None = None
) -> Tensor:
    with op_scope(name, "SequenceMask"):
        lengths = convert_to_tensor(lengths)
        if maxlen is None:
            longest = exported("reduce_max")(lengths)
            maxlen = raw.Maximum(constant(0, lengths.dtype), longest)
        width = convert_to_tensor(maxlen)
        if width.shape.rank:
            raise ValueError(f"maxlen must be a scalar, not of shape {width.shape}")
        places = raw.Range(constant(0, width.dtype), width, constant(1, width.dtype))
        return cast(
            places < raw.Cast(raw.ExpandDims(lengths, -1), DstT=width.dtype), dtype or bool_
        )


@export("meshgrid")
def meshgrid(*args: Any, indexing: str = "xy", name: str | None = "meshgrid") -> list[Tensor]:
    if indexing not in ("xy", "ij"):
        raise ValueError(f"indexing must be 'xy' or 'ij', not {indexing!r}")
    if not args:
        return []

    def along(axis: int, values: Tensor) -> Tensor:
        return raw.Reshape(values, [-1 if other == axis else 1 for other in range(len(args))])

    with op_scope(name, "meshgrid"):
        lines = [along(axis, stack(values)) for axis, values in enumerate(args)]
        sizes = [shapes.size(values) for values in args]
        if indexing == "xy" and len(args) > 1:
            lines[:2] = along(1, lines[0]), along(0, lines[1])
            sizes[:2] = sizes[1], sizes[0]
        grid = ones(sizes, lines[0].dtype)
        return [line * grid for line in lines]
