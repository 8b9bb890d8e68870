"""Reading a tensor's shape, and changing it without moving an element."""

from collections.abc import Callable
from typing import Any

from _tracelab import unsupported
from tensorflow._core import (
    CompositeTensor,
    Tensor,
    TensorShape,
    constant,
    convert_to_tensor,
    export,
    exported,
    int32,
    op_scope,
    raw,
)


def refuse_layout(layout: object) -> None:
    if layout is not None:
        unsupported("the argument 'layout'")


def as_int_list(value: Any) -> Any:
    """One number or several, as a list attribute wants them."""
    return (
        value
        if value is None or getattr(value, "shape", isinstance(value, list | tuple | range))
        else [value]
    )


@export("shape")
def shape(input: Any, out_type: Any = None, name: str | None = None) -> Tensor:
    with op_scope(name, "Shape") as scope:
        x = convert_to_tensor(input)
        if scope is not None and x.shape.is_fully_defined():
            return constant(x.shape.as_list(), out_type or int32, name=scope)
        return raw.Shape(x, out_type=out_type, name=scope)


@export("shape_n")
def shape_n(input: Any, out_type: Any = int32, name: str | None = None) -> list[Tensor]:
    return raw.ShapeN(input, out_type=out_type, name=name)


@export("size")
def size(input: Any, out_type: Any = None, name: str | None = None) -> Tensor:
    with op_scope(name, "Size") as scope:
        x = convert_to_tensor(input)
        count = 0 if x.shape.rank and 0 in x.shape.as_list() else x.shape.num_elements()
        if count is not None:
            return constant(count, out_type or int32, name=scope)
        return raw.Size(x, out_type=out_type, name=scope)


@export("rank")
def rank(input: Any, name: str | None = None) -> Tensor:
    with op_scope(name, "Rank") as scope:
        x = convert_to_tensor(input)
        if x.shape.rank is not None:
            return constant(x.shape.rank, int32, name=scope)
        return raw.Rank(x, name=scope)


@export("reshape")
def reshape(tensor: Any, shape: Any, name: str | None = None) -> Tensor:
    return raw.Reshape(tensor, shape, name=name)


@export("expand_dims")
def expand_dims(input: Any, axis: Any, name: str | None = None) -> Tensor:
    return raw.ExpandDims(input, axis, name=name)


@export("squeeze")
def squeeze(input: Any, axis: Any = None, name: str | None = None) -> Tensor:
    axes = as_int_list(int(axis) if isinstance(axis, float) else axis)
    return raw.Squeeze(input, squeeze_dims=axes, name=name)


@export("ensure_shape")
def ensure_shape(x: Any, shape: Any, name: str | None = None) -> Tensor:
    return raw.EnsureShape(x, shape=TensorShape(shape), name=name)


@export("bitcast")
def bitcast(input: Any, type: Any, name: str | None = None) -> Tensor:
    return raw.Bitcast(input, type=type, name=name)


def _on_components(op: Callable[..., Tensor], value: Any, name: str | None) -> Any:
    if isinstance(value, CompositeTensor):
        return exported("nest.map_structure")(op, value, expand_composites=True)
    return op(value, name=name)


@export("identity")
def identity(input: Any, name: str | None = None) -> Any:
    return _on_components(raw.Identity, input, name)


@export("identity_n")
def identity_n(input: Any, name: str | None = None) -> list[Tensor]:
    return raw.IdentityN(input, name=name)


@export("stop_gradient")
def stop_gradient(input: Any, name: str | None = None) -> Any:
    return _on_components(raw.StopGradient, input, name)


@export("broadcast_to")
def broadcast_to(input: Any, shape: Any, name: str | None = None) -> Tensor:
    return raw.BroadcastTo(input, shape, name=name)


@export("broadcast_dynamic_shape")
def broadcast_dynamic_shape(shape_x: Any, shape_y: Any) -> Tensor:
    return raw.BroadcastArgs(shape_x, shape_y)


@export("broadcast_static_shape")
def broadcast_static_shape(shape_x: TensorShape, shape_y: TensorShape) -> TensorShape:
    if shape_x.rank is None or shape_y.rank is None:
        return TensorShape(None)
    length = max(shape_x.rank, shape_y.rank)
    first, second = ([1] * (length - len(given)) + given.as_list() for given in (shape_x, shape_y))
    dimensions = []
    for pair in zip(first, second):
        fixed = set(pair) - {1, None}
        if len(fixed) > 1:
            raise ValueError(f"The shapes {shape_x} and {shape_y} do not broadcast")
        dimensions.append(fixed.pop() if fixed else None if None in pair else 1)
    return TensorShape(dimensions)
