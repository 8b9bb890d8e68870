"""Sorting, and the places of the highest and lowest elements."""

from typing import Any, NamedTuple

from tensorflow._core import (
    Tensor,
    convert_to_tensor,
    export,
    exported,
    int32,
    int64,
    op_scope,
    raw,
)
from tensorflow._math.axes import known_axis, swap_with_last
from tensorflow._math.casting import cast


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
        scores = convert_to_tensor(predictions, "float32")
        is_target = raw.OneHot(targets, raw.Shape(scores)[1], True, False)
        own = raw.Sum(raw.SelectV2(is_target, scores, 0), 1, keep_dims=True)
        is_ranked = raw.Any(is_target, 1) & raw.All(raw.IsFinite(scores), 1)
        return is_ranked & (raw.Sum(cast(scores > own, int32), 1) < cast(k, int32))


def _mirrored(x: Tensor) -> Tensor:
    """Reverses the order of values without overflow, and is its own inverse."""
    if x.dtype.is_unsigned:
        return x.dtype.max - x
    return -x - 1 if x.dtype.is_integer else -x


def _sorted(values: object, axis: Any, direction: str, wants_indices: bool) -> Tensor:
    if direction not in ("ASCENDING", "DESCENDING"):
        raise ValueError(f"The direction must be 'ASCENDING' or 'DESCENDING', not {direction!r}")
    axis = known_axis(convert_to_tensor(axis, name="axis"))
    x = convert_to_tensor(values, name="values")
    ascends = direction == "ASCENDING"
    if ascends:
        x = _mirrored(x)
    length = exported("shape")(x)[axis]
    ranked = top_k(swap_with_last(x, axis), length)
    result = swap_with_last(ranked.indices if wants_indices else ranked.values, axis)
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
