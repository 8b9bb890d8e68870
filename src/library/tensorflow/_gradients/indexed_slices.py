"""Some rows of a tensor: the gradient of a gather."""

from collections.abc import Sequence
from typing import Any

from tensorflow._core import (
    CompositeTensor,
    DType,
    Tensor,
    TensorShape,
    TensorSpec,
    TypeSpec,
    export,
    raw,
    static_shape_value,
)


@export("IndexedSlices")
class IndexedSlices(CompositeTensor):
    __module__ = "tensorflow.python.framework.indexed_slices"
    __lacks__ = "consumers device graph op"

    def __init__(self, values: Any, indices: Any, dense_shape: Any = None) -> None:
        self.values, self.indices, self.dense_shape = values, indices, dense_shape

    @property
    def dtype(self) -> DType:
        return self.values.dtype

    @property
    def name(self) -> str:
        return self.values.name

    @property
    def shape(self) -> TensorShape:
        if self.dense_shape is None:
            return TensorShape(None)
        return static_shape_value(self.dense_shape)

    def __str__(self) -> str:
        shape = "" if self.dense_shape is None else f", dense_shape={self.dense_shape!s}"
        return f"IndexedSlices(indices={self.indices!s}, values={self.values!s}{shape})"

    def __neg__(self) -> "IndexedSlices":
        return IndexedSlices(-self.values, self.indices, self.dense_shape)

    def __tf_tensor__(self, dtype: DType | None = None, name: str | None = None) -> Tensor:
        if dtype is not None and dtype != self.dtype:
            raise ValueError(f"These IndexedSlices are {self.dtype.name}, not {dtype.name}")
        if self.dense_shape is None:
            raise ValueError("IndexedSlices without a dense_shape cannot become a tensor")
        return raw.UnsortedSegmentSum(self.values, self.indices, self.dense_shape[0], name=name)

    @property
    def _type_spec(self) -> "_SlicesSpec":
        values = TensorSpec(TensorShape([None]) + self.values.shape[1:], self.dtype)
        others = [TensorSpec.from_tensor(part) for part in _parts(self)[1:]]
        return _SlicesSpec([values, *[TensorSpec(spec.shape, spec.dtype) for spec in others]])


def _parts(slices: IndexedSlices) -> list[Tensor]:
    parts = [slices.values, slices.indices, slices.dense_shape]
    return [part for part in parts if part is not None]


class _SlicesSpec(TypeSpec):
    def __init__(self, parts: Sequence[Any]) -> None:
        self._component_specs = list(parts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _SlicesSpec) and self._component_specs == other._component_specs

    def __hash__(self) -> int:
        return hash(tuple(self._component_specs))

    def __repr__(self) -> str:
        return f"IndexedSlicesSpec({', '.join(map(repr, self._component_specs))})"

    def is_subtype_of(self, other: object) -> bool:
        return self.most_specific_common_supertype([other]) == other

    def most_specific_common_supertype(self, others: Sequence[Any]) -> "_SlicesSpec | None":
        count = len(self._component_specs)
        if any(not isinstance(o, _SlicesSpec) or len(o._component_specs) != count for o in others):
            return None
        parts = [
            part.most_specific_common_supertype([other._component_specs[i] for other in others])
            for i, part in enumerate(self._component_specs)
        ]
        return None if any(part is None for part in parts) else _SlicesSpec(parts)

    def _to_components(self, value: IndexedSlices) -> list[Tensor]:
        return _parts(value)

    def _from_components(self, tensors: Sequence[Tensor]) -> IndexedSlices:
        return IndexedSlices(*tensors)
