"""Sums and extremes of the rows that share an id."""

from typing import Any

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
from tensorflow._math.casting import cast
from tensorflow._math.checks import assert_less, assert_non_negative
from tensorflow._math.reductions import reduce_max


@export("math.segment_sum")
def segment_sum(data: object, segment_ids: object, name: str | None = None) -> Tensor:
    return raw.SegmentSum(data, segment_ids, name=name)


@export("math.unsorted_segment_sum")
def unsorted_segment_sum(
    data: object, segment_ids: object, num_segments: object, name: str | None = None
) -> Tensor:
    return raw.UnsortedSegmentSum(data, segment_ids, num_segments, name=name)


@export("math.segment_max")
def segment_max(data: object, segment_ids: object, name: str | None = None) -> Tensor:
    return raw.SegmentMax(data, segment_ids, name=name)


@export("math.unsorted_segment_max")
def unsorted_segment_max(
    data: object, segment_ids: object, num_segments: object, name: str | None = None
) -> Tensor:
    return raw.UnsortedSegmentMax(data, segment_ids, num_segments, name=name)


@export("math.segment_min")
def segment_min(data: object, segment_ids: object, name: str | None = None) -> Tensor:
    return raw.SegmentMin(data, segment_ids, name=name)


@export("math.unsorted_segment_min")
def unsorted_segment_min(
    data: object, segment_ids: object, num_segments: object, name: str | None = None
) -> Tensor:
    return raw.UnsortedSegmentMin(data, segment_ids, num_segments, name=name)


@export("math.segment_prod")
def segment_prod(data: object, segment_ids: object, name: str | None = None) -> Tensor:
    return raw.SegmentProd(data, segment_ids, name=name)


@export("math.unsorted_segment_prod")
def unsorted_segment_prod(
    data: object, segment_ids: object, num_segments: object, name: str | None = None
) -> Tensor:
    return raw.UnsortedSegmentProd(data, segment_ids, num_segments, name=name)


@export("math.segment_mean")
def segment_mean(data: object, segment_ids: object, name: str | None = None) -> Tensor:
    return raw.SegmentMean(data, segment_ids, name=name)


def _sums_and_counts(data: object, ids: object, count: object) -> tuple[Tensor, Tensor]:
    """An empty segment counts as 1, so that its mean is 0."""
    data = convert_to_tensor(data)
    sums, counts = (unsorted_segment_sum(x, ids, count) for x in (data, raw.OnesLike(data)))
    return sums, raw.Maximum(counts, 1)


@export("math.unsorted_segment_mean")
def unsorted_segment_mean(
    data: object, segment_ids: object, num_segments: object, name: str | None = None
) -> Tensor:
    with op_scope(name, "UnsortedSegmentMean"):
        sums, counts = _sums_and_counts(data, segment_ids, num_segments)
        return sums / counts


@export("math.unsorted_segment_sqrt_n")
def unsorted_segment_sqrt_n(
    data: object, segment_ids: object, num_segments: object, name: str | None = None
) -> Tensor:
    with op_scope(name, "UnsortedSegmentSqrtN"):
        sums, counts = _sums_and_counts(data, segment_ids, num_segments)
        return sums / raw.Sqrt(counts)


@export("math.bincount")
def bincount(
    arr: object,
    weights: object = None,
    minlength: object = None,
    maxlength: object = None,
    dtype: object = int32,
    name: str | None = None,
    axis: int | None = None,
    binary_output: bool = False,
) -> Tensor:
    if axis not in (None, 0, -1):
        raise ValueError(f"The axis of bincount is None, 0 or -1, not {axis}")
    if weights is not None and binary_output:
        raise ValueError("bincount takes weights or binary_output, not both")
    with op_scope(name, "bincount"):
        values = convert_to_tensor(arr, name="arr")
        weights = None if weights is None else convert_to_tensor(weights, name="weights")
        if not values.dtype.is_integer:
            values = cast(values, int32)
        size = cast(exported("size")(values) > 0, values.dtype) * (reduce_max(values) + 1)
        if minlength is not None:
            size = raw.Maximum(convert_to_tensor(minlength, size.dtype, name="minlength"), size)
        if maxlength is not None:
            size = raw.Minimum(convert_to_tensor(maxlength, size.dtype, name="maxlength"), size)
        if not axis:
            values = raw.Reshape(values, [-1])
        if weights is None:
            weights = constant([], dtype)
        elif not axis:
            weights = raw.Reshape(weights, [-1])
        return raw.DenseBincount(values, size, weights, binary_output=binary_output)


def _without_last_axis(x: Tensor, other: Tensor) -> Tensor:
    """Labels or predictions may come as a column."""
    is_column = x.shape.rank == 2 and other.shape.rank == 1 and x.shape[-1] in (1, None)
    return raw.Squeeze(x, squeeze_dims=[-1]) if is_column else x


@export("math.confusion_matrix")
def confusion_matrix(
    labels: object,
    predictions: object,
    num_classes: Any = None,
    weights: object = None,
    dtype: object = int32,
    name: str | None = None,
) -> Tensor:
    with op_scope(name, "confusion_matrix"):
        rows, columns = cast(labels, int64), cast(predictions, int64)
        rows, columns = _without_last_axis(rows, columns), _without_last_axis(columns, rows)
        if num_classes is None:
            num_classes = raw.Maximum(reduce_max(rows), reduce_max(columns)) + 1
        size = cast(num_classes, int64)
        for classes in rows, columns:
            assert_non_negative(classes, "A class is negative.")
            assert_less(classes, size, "A class is not below num_classes.")
        counts = cast(raw.OnesLike(columns) if weights is None else weights, dtype)
        columns.shape.assert_is_compatible_with(counts.shape)
        return raw.ScatterNd(raw.Pack([rows, columns], axis=1), counts, raw.Pack([size, size]))
