"""Sorting, and the places of the highest and lowest elements."""

from typing import Any, NamedTuple

from tensorflow._core import (
    Tensor,
    constant,
    convert_to_tensor,
    export,
    exported,
    int32,
    int64,
    op_scope,
    raw,
)
from tensorflow._math.axes import is_last_axis, known_axis, swapping_order


class TopKV2(NamedTuple):
    values: Tensor
    indices: Tensor


@export("argmax", "math.argmax")
def argmax(
    input: object, axis: object = None, output_type: object = int64, name: str | None = None
) -> Tensor:
    return raw.ArgMax(input, 0 if axis is None else axis, output_type=output_type, name=name)


@export("argmin", "math.argmin")
def argmin(
    input: object, axis: object = None, output_type: object = int64, name: str | None = None
) -> Tensor:
    return raw.ArgMin(input, 0 if axis is None else axis, output_type=output_type, name=name)


@export("math.top_k", "nn.top_k")
def top_k(
    input: object,
    k: object = 1,
    sorted: bool = True,
    index_type: object = int32,
    name: str | None = None,
) -> TopKV2:
    return TopKV2(*raw.TopKV2(input, k, sorted=sorted, index_type=index_type, name=name))


@export("math.in_top_k", "nn.in_top_k")
def in_top_k(targets: object, predictions: object, k: object, name: str | None = None) -> Tensor:
    with op_scope(name, "in_top_k"):
        return raw.InTopKV2(predictions, targets, k, name=name)


@export("searchsorted")
def searchsorted(
    sorted_sequence: object,
    values: object,
    side: str = "left",
    out_type: object = int32,
    name: str | None = None,
) -> Tensor:
    if side not in ("left", "right"):
        raise ValueError(f"The side must be 'left' or 'right', not {side!r}")
    length, count = _shape(sorted_sequence)[-1], _shape(values)[-1]
    rows, sought = raw.Reshape(sorted_sequence, [-1, length]), raw.Reshape(values, [-1, count])
    search = raw.LowerBound if side == "left" else raw.UpperBound
    return raw.Reshape(search(rows, sought, out_type=out_type, name=name), _shape(values))


def _shape(value: object) -> Tensor:
    """As tf.shape, but a known shape's node has another name."""
    with op_scope(None, "Shape") as scope:
        x = convert_to_tensor(value)
        is_known = scope is not None and x.shape.is_fully_defined()
        return convert_to_tensor(x.shape) if is_known else raw.Shape(x, name=scope)


def _mirrored(x: Tensor) -> Tensor:
    """Reverses the order of values without overflow, and is its own inverse."""
    if x.dtype.is_unsigned:
        return x.dtype.max - x
    return -x - 1 if x.dtype.is_integer else -x


def _transposition(axis: int, rank: Any) -> Tensor:
    """Swaps an axis with the last."""
    if not isinstance(rank, int):
        return swapping_order(axis % rank, rank - 1)
    order = list(range(rank))
    order[axis], order[-1] = order[-1], order[axis]
    return constant(order, int64, name="transposition")


def _sorted(values: object, axis: Any, direction: str, wants_indices: bool) -> Tensor:
    if direction not in ("ASCENDING", "DESCENDING"):
        raise ValueError(f"The direction must be 'ASCENDING' or 'DESCENDING', not {direction!r}")
    axis = known_axis(convert_to_tensor(axis, name="axis"))
    x = convert_to_tensor(values, name="values")
    ascends = direction == "ASCENDING"
    if ascends:
        x = _mirrored(x)
    length = exported("shape")(x)[axis]
    rank = exported("rank")(x)
    order = None if is_last_axis(x, axis) else _transposition(axis, x.shape.rank or rank)
    ranked = top_k(x if order is None else raw.Transpose(x, order, name="transpose"), length)
    result = ranked.indices if wants_indices else ranked.values
    if order is not None:
        result = raw.Transpose(result, order, name="transpose")
    return _mirrored(result) if ascends and not wants_indices else result


@export("sort")
def sort(
    values: object, axis: object = -1, direction: str = "ASCENDING", name: str | None = None
) -> Tensor:
    with op_scope(name, "sort"):
        return _sorted(values, axis, direction, wants_indices=False)


@export("argsort")
def argsort(
    values: object,
    axis: object = -1,
    direction: str = "ASCENDING",
    stable: bool = False,
    name: str | None = None,
) -> Tensor:
    """The sort is stable whether or not that is asked for."""
    with op_scope(name, "argsort"):
        return _sorted(values, axis, direction, wants_indices=True)
