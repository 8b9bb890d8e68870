"""Picking and placing elements by their indices, or by a mask."""

from collections import namedtuple
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._arrays.joining import concat
from tensorflow._arrays.shapes import shape
from tensorflow._core import (
    Tensor,
    Variable,
    bool_,
    convert_to_tensor,
    export,
    exported,
    int32,
    op_scope,
    raw,
    static_value,
)

Unique = namedtuple("Unique", "y idx")
UniqueWithCounts = namedtuple("UniqueWithCounts", "y idx count")


def _require_default(bad_indices_policy: str) -> None:
    if bad_indices_policy not in ("", "DEFAULT", "ERROR"):
        unsupported(f"bad_indices_policy={bad_indices_policy!r}")


@export("gather")
def gather(
    params: Any,
    indices: Any,
    validate_indices: Any = None,
    axis: Any = None,
    batch_dims: int = 0,
    name: str | None = None,
) -> Tensor:
    if axis is None:
        axis = batch_dims
    if static_value(axis) != 0:
        return raw.GatherV2(params, indices, axis, batch_dims=batch_dims, name=name)
    if isinstance(params, Variable):
        return params.sparse_read(indices, name=name)
    return raw.GatherV2(params, indices, axis, name=name)


def _with_batch_coordinates(indices: Tensor, batch_dims: int) -> Tensor:
    places = shape(indices)[:-1]
    every_place = raw.Where(raw.Fill(places, True))
    batch = exported("cast")(every_place[:, :batch_dims], indices.dtype)
    return concat([raw.Reshape(batch, concat([places, [batch_dims]], 0)), indices], -1)


@export("gather_nd")
def gather_nd(
    params: Any,
    indices: Any,
    batch_dims: int = 0,
    name: str | None = None,
    bad_indices_policy: str = "",
) -> Tensor:
    _require_default(bad_indices_policy)
    batch_dims = static_value(batch_dims)
    if batch_dims == 0 and isinstance(params, Variable):
        with op_scope(name or "GatherNd") as scope:
            return raw.Identity(
                raw.ResourceGatherNd(params.handle, indices, dtype=params.dtype, name=scope)
            )
    if batch_dims == 0:
        return raw.GatherNd(params, indices, name=name)
    with op_scope(name, "BatchGatherND"):
        indices = convert_to_tensor(indices, name="indices")
        params = convert_to_tensor(params, name="params")
        ranks = [x.shape.rank for x in (indices, params) if x.shape.rank is not None]
        if batch_dims < 0 or any(batch_dims >= rank for rank in ranks):
            raise ValueError(
                "batch_dims must be at least 0, and less than the rank of both tensors"
            )
        return raw.GatherNd(params, _with_batch_coordinates(indices, batch_dims))


@export("where")
def where(condition: Any, x: Any = None, y: Any = None, name: str | None = None) -> Tensor:
    if (x is None) != (y is None):
        raise ValueError("tf.where takes both x and y, or neither")
    if x is not None:
        return raw.SelectV2(condition, x, y, name=name)
    with op_scope(name, "Where") as scope:
        return raw.Where(
            convert_to_tensor(condition, dtype_hint=bool_, name="condition"), name=scope
        )


@export("boolean_mask")
def boolean_mask(
    tensor: Any, mask: Any, axis: Any = None, name: str | None = "boolean_mask"
) -> Tensor:
    with op_scope(name):
        x = convert_to_tensor(tensor, name="tensor")
        mask = convert_to_tensor(mask, name="mask")
        if not mask.shape.rank:
            raise with_fix(
                ValueError(
                    f"A mask must have a known rank of 1 or more, not the shape {mask.shape}"
                ),
                "If only the rank is unknown, tell it with tf.ensure_shape(mask, [None]).",
            )
        known_axis = static_value(0 if axis is None else axis)
        begin = axis if known_axis is None else known_axis
        end = begin + mask.shape.rank
        known = x.shape
        if known_axis is not None:
            known[begin:end].assert_is_compatible_with(mask.shape)
        length = raw.Prod(shape(x)[begin:end], [0])
        x = raw.Reshape(x, concat([shape(x)[:begin], [length], shape(x)[end:]], 0))
        if known_axis is not None:
            x.set_shape(
                known[:begin]
                .concatenate([known[begin:end].num_elements()])
                .concatenate(known[end:])
            )
        return gather(x, raw.Squeeze(where(raw.Reshape(mask, [-1])), squeeze_dims=[1]), axis=begin)


@export("unique")
def unique(x: Any, out_idx: Any = int32, name: str | None = None) -> Any:
    return Unique(*raw.Unique(x, out_idx=out_idx, name=name))


@export("unique_with_counts")
def unique_with_counts(x: Any, out_idx: Any = int32, name: str | None = None) -> Any:
    return UniqueWithCounts(*raw.UniqueWithCounts(x, out_idx=out_idx, name=name))


@export("scatter_nd")
def scatter_nd(
    indices: Any, updates: Any, shape: Any, bad_indices_policy: str = "", name: str | None = None
) -> Tensor:
    _require_default(bad_indices_policy)
    return raw.ScatterNd(indices, updates, shape, name=name)


def _tensor_scatter(op_name: str) -> Any:
    def scatter(
        tensor: Any,
        indices: Any,
        updates: Any,
        bad_indices_policy: str = "",
        name: str | None = None,
    ) -> Tensor:
        _require_default(bad_indices_policy)
        return getattr(raw, op_name)(tensor, indices, updates, name=name)

    return scatter


export("tensor_scatter_nd_update")(_tensor_scatter("TensorScatterUpdate"))
export("tensor_scatter_nd_add")(_tensor_scatter("TensorScatterAdd"))
export("tensor_scatter_nd_sub")(_tensor_scatter("TensorScatterSub"))
export("tensor_scatter_nd_min")(_tensor_scatter("TensorScatterMin"))
export("tensor_scatter_nd_max")(_tensor_scatter("TensorScatterMax"))
