"""The shapes and values that Dataset.padded_batch pads with."""

from typing import Any

from _tracelab import with_fix
from tensorflow._core import (
    Tensor,
    TensorShape,
    TensorSpec,
    bool_,
    convert_to_tensor,
    int64,
    static_shape_value,
    string,
)
from tensorflow._data.elements import leaves_up_to
from tensorflow._nest import flatten, pack_sequence_as


def padding_for(spec: Any, shapes: Any, values: Any) -> tuple[Any, list[Tensor], list[Tensor]]:
    """The spec of a padded element, and a shape and a value for each of its components."""
    specs = flatten(spec)
    if not all(isinstance(part, TensorSpec) for part in specs):
        raise TypeError(f"Only tensors can be padded, not {spec}")
    wanted = [part.shape for part in specs] if shapes is None else leaves_up_to(spec, shapes)
    sizes = list(map(_padded_shape, specs, wanted))
    given = (
        leaves_up_to(spec, values) if isinstance(values, tuple | dict) else [values] * len(specs)
    )
    padded = [TensorSpec(static_shape_value(size), part.dtype) for size, part in zip(sizes, specs)]
    return pack_sequence_as(spec, padded), sizes, list(map(_padding_value, specs, given))


def _padded_shape(spec: TensorSpec, shape: Any) -> Tensor:
    if not isinstance(shape, Tensor):
        listed = shape.as_list() if isinstance(shape, TensorShape) else shape
        sizes = [listed] if isinstance(listed, int) else listed
        if sizes is None:
            raise with_fix(
                ValueError("A padded shape must have a known rank"), "Pass padded_shapes=."
            )
        shape = [-1 if size is None else size for size in sizes]
    tensor = convert_to_tensor(shape, int64)
    known = static_shape_value(tensor)
    if None not in (known.rank, spec.shape.rank) and (
        known.rank != spec.shape.rank
        or any(None not in (padded, own) and padded < own for padded, own in zip(known, spec.shape))
    ):
        raise ValueError(f"Elements of shape {spec.shape} cannot be padded to {known}")
    return tensor


def _padding_value(spec: TensorSpec, value: Any) -> Tensor:
    if value is None:
        zero = "" if spec.dtype == string else False if spec.dtype == bool_ else 0
        return convert_to_tensor(zero, spec.dtype, name="padding_value")
    tensor = convert_to_tensor(value, name="padding_value")
    if tensor.shape.rank:
        raise ValueError(f"A padding value must be a scalar, not of shape {tensor.shape}")
    if tensor.dtype != spec.dtype:
        raise with_fix(
            TypeError(
                f"The padding value is {tensor.dtype.name}, but the elements are {spec.dtype.name}"
            ),
            f"Pass tf.constant(..., dtype=tf.{spec.dtype.name}).",
        )
    return tensor
