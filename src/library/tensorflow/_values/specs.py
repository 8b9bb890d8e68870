"""The methods of tf.TensorSpec."""

from collections.abc import Sequence
from typing import Any

from _tracelab import unsupported
from tensorflow._core import (
    EagerTensor,
    SymbolicTensor,
    Tensor,
    TensorSpec,
    TypeSpec,
    Variable,
    convert_to_tensor,
    export,
    extend,
)


@extend
class _SpecMembers(TensorSpec):
    value_type = Tensor

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return False
        return self.dtype is other.dtype and self.shape == other.shape and self.name == other.name

    def __hash__(self) -> int:
        return hash((self.shape, self.dtype))

    @classmethod
    def from_tensor(cls, tensor: object, name: str | None = None) -> TensorSpec:
        if isinstance(tensor, EagerTensor):
            return TensorSpec(tensor.shape, tensor.dtype, name)
        if isinstance(tensor, SymbolicTensor):
            return TensorSpec(tensor.shape, tensor.dtype, name or tensor.name.partition(":")[0])
        raise ValueError(f"from_tensor needs a tf.Tensor, not {type(tensor).__name__}")

    @classmethod
    def from_spec(cls, spec: TensorSpec, name: str | None = None) -> TensorSpec:
        return cls(spec.shape, spec.dtype, name or spec.name)

    def is_compatible_with(self, spec_or_tensor: Any) -> bool:
        return self.dtype.is_compatible_with(
            spec_or_tensor.dtype
        ) and self.shape.is_compatible_with(spec_or_tensor.shape)

    def is_subtype_of(self, other: object) -> bool:
        return (
            isinstance(other, TensorSpec)
            and (not self.name or self.name == other.name)
            and self.dtype is other.dtype
            and self.shape.is_subtype_of(other.shape)
        )

    def most_specific_common_supertype(self, others: Sequence[Any]) -> TensorSpec | None:
        if any(type(other) is not type(self) or other.dtype is not self.dtype for other in others):
            return None
        shape = self.shape.most_specific_common_supertype([other.shape for other in others])
        shares_name = all(other.name == self.name for other in others)
        return TensorSpec(shape, self.dtype, self.name if shares_name else None)

    def most_specific_compatible_type(self, other: object) -> TensorSpec:
        common = self.most_specific_common_supertype([other])
        if common is None:
            raise ValueError(f"No spec is compatible with both {self} and {other}")
        return common

    @property
    def _component_specs(self) -> list[TensorSpec]:
        return [self]

    def _to_components(self, value: object) -> list[Tensor]:
        return [convert_to_tensor(value, self.dtype)]

    def _from_components(self, tensors: Sequence[Tensor]) -> Tensor:
        return tensors[0]

    def __deepcopy__(self, memo: Any = None) -> TensorSpec:
        return self.from_spec(self)

    __copy__ = __deepcopy__


@export("type_spec_from_value")
def type_spec_from_value(value: Any) -> TypeSpec:
    if isinstance(value, Variable):
        unsupported("`tf.type_spec_from_value` of a variable")
    if hasattr(value, "_type_spec"):
        return value._type_spec
    try:
        tensor = value if isinstance(value, Tensor) else convert_to_tensor(value)
    except ValueError:
        raise TypeError(f"A value of type {type(value).__name__} has no TypeSpec") from None
    return TensorSpec(tensor.shape, tensor.dtype)


export("TensorSpec")(TensorSpec)
export("TypeSpec")(TypeSpec)
