"""A function's arguments and results as StructuredValue messages, with specs for its tensors."""

from collections import namedtuple
from collections.abc import Mapping
from typing import Any

from _tracelab import unsupported
from tensorflow._core import DType, EagerTensor, TensorShape, TensorSpec, as_dtype, constant
from tensorflow._function.trace_types import VariableSpec
from tensorflow._saving import native

_VARIABLE_SPEC = 9
_SCALARS = {bool: "bool", int: "int64", float: "float64", str: "string"}


def shape_fields(shape: TensorShape) -> dict[str, Any]:
    if shape.rank is None:
        return {"unknown_rank": True}
    return {"dim": [{"size": -1 if size is None else size} for size in shape]}


def shape_from(message: Any) -> TensorShape:
    sizes = [None if dim.size < 0 else dim.size for dim in message.dim]
    return TensorShape(None if message.unknown_rank else sizes)


def spec_fields(spec: Any) -> dict[str, Any]:
    return {"shape": shape_fields(spec.shape), "dtype": spec.dtype.as_datatype_enum}


def encode(value: Any) -> dict[str, Any]:
    if value is None:
        return {"none_value": {}}
    for cls, kind in _SCALARS.items():
        if isinstance(value, cls):
            return {f"{kind}_value": value}
    match value:
        case TensorSpec():
            return {"tensor_spec_value": {"name": value.name or "", **spec_fields(value)}}
        case VariableSpec():
            state = encode((value.shape, value.dtype, value.trainable, value.alias_id))
            return {"type_spec_value": {"type_spec_class": _VARIABLE_SPEC, "type_state": state}}
        case TensorShape():
            return {"tensor_shape_value": shape_fields(value)}
        case DType():
            return {"tensor_dtype_value": value.as_datatype_enum}
        case EagerTensor():
            return {"tensor_value": value}
        case tuple() if hasattr(value, "_fields"):
            pairs = [{"key": k, "value": encode(v)} for k, v in zip(value._fields, value)]
            return {"named_tuple_value": {"name": type(value).__name__, "values": pairs}}
        case list() | tuple():
            kind = "list" if isinstance(value, list) else "tuple"
            return {f"{kind}_value": {"values": [*map(encode, value)]}}
    if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return {"dict_value": {"fields": {key: encode(item) for key, item in value.items()}}}
    if type(value).__name__ == "ndarray":
        return {"numpy_value": constant(value)}
    unsupported(f"saving a function that takes or returns this {type(value).__name__}")


class _SavedVariable:
    """What a VariableSpec asks of the variable that it was made for."""

    def __init__(self, trainable: bool) -> None:
        self.trainable = trainable


def _type_spec_from(message: Any) -> VariableSpec:
    if message.type_spec_class != _VARIABLE_SPEC:
        unsupported(f"a saved function that takes or returns a {message.type_spec_class_name}")
    shape, dtype, trainable, *alias = decode(message.type_state)
    variable: Any = _SavedVariable(trainable)
    return VariableSpec(TensorSpec(shape, dtype), alias[0] if alias else None, variable)  # type: ignore[arg-type]


def decode(message: Any) -> Any:
    kind = message.WhichOneof("kind") or "none_value"
    value = getattr(message, kind)
    match kind.removesuffix("_value"):
        case "none":
            return None
        case "tensor_spec" | "bounded_tensor_spec":
            return TensorSpec(shape_from(value.shape), as_dtype(value.dtype), value.name or None)
        case "type_spec":
            return _type_spec_from(value)
        case "tensor_shape":
            return shape_from(value)
        case "tensor_dtype":
            return as_dtype(value)
        case "tensor":
            return native.read_tensor(value)
        case "numpy":
            return native.read_tensor(value).numpy()
        case "list":
            return [*map(decode, value.values)]
        case "tuple":
            return tuple(map(decode, value.values))
        case "dict":
            fields = value.fields
            return {key: decode(fields[key]) for key in sorted(fields)}
        case "named_tuple":
            cls: Any = namedtuple(value.name, [pair.key for pair in value.values])  # type: ignore[misc]
            return cls(*[decode(pair.value) for pair in value.values])
    return value
