"""A TensorArray while tracing: a tensor list, of which each write gives a new one."""

from typing import Any

from tensorflow._control_flow.array_layout import ArrayLayout
from tensorflow._core import (
    Tensor,
    TensorShape,
    convert_to_tensor,
    exported,
    int32,
    int64,
    op_scope,
    raw,
    static_value,
)


def _shape_input(shape: TensorShape) -> Any:
    if shape.rank is None:
        return -1
    dimensions = [-1 if size is None else size for size in shape]
    return dimensions or convert_to_tensor([], int32)


class GraphArray:
    def __init__(self, layout: ArrayLayout, flow: Tensor | None, name: str | None = None) -> None:
        self.layout = layout
        # Every array takes a scope, and so a number, even one that adds no node.
        with op_scope(name, "TensorArrayV2") as scope:
            if flow is None:
                flow = raw.TensorListReserve(
                    self._shape(), layout.size, element_dtype=layout.dtype, name=scope
                )
        self.flow: Tensor = flow

    def _shape(self) -> Any:
        return _shape_input(self.layout.element_shape)

    def _has_fixed_size(self) -> bool:
        return not self.layout.dynamic_size and self.layout.size is not None

    def identity(self) -> "GraphArray":
        return GraphArray(self.layout, raw.Identity(self.flow))

    def size(self, name: str | None) -> Tensor:
        if self._has_fixed_size():
            return convert_to_tensor(self.layout.size, int32)
        return raw.TensorListLength(self.flow, name=name)

    def read(self, index: Any, name: str | None) -> Tensor:
        with op_scope(name, "TensorArrayV2Read"):
            return raw.TensorListGetItem(
                self.flow, index, self._shape(), element_dtype=self.layout.dtype, name=name
            )

    def gather(self, indices: Any, name: str | None) -> Tensor:
        return raw.TensorListGather(
            self.flow, indices, self._shape(), element_dtype=self.layout.dtype, name=name
        )

    def stack(self, name: str | None) -> Tensor:
        with op_scope(name, "TensorArrayV2Stack"):
            count = static_value(self.layout.size) if self._has_fixed_size() else None
            return raw.TensorListStack(
                self.flow, self._shape(), element_dtype=self.layout.dtype, num_elements=count
            )

    def concat(self, name: str | None) -> Tensor:
        shape = _shape_input(TensorShape([None]).concatenate(self.layout.element_shape[1:]))
        no_lengths = convert_to_tensor([], int64)
        return raw.TensorListConcatV2(
            self.flow, shape, no_lengths, element_dtype=self.layout.dtype, name=name
        )[0]

    def write(self, index: Any, value: Any, name: str | None) -> "GraphArray":
        with op_scope(name, "TensorArrayV2Write"):
            item = self.layout.convert(value)
            self.layout.admit(item.shape)
            grows = bool(self.layout.dynamic_size)
            flow = raw.TensorListSetItem(
                self.flow, index, item, resize_if_index_out_of_bounds=grows, name=name
            )
            return GraphArray(self.layout, flow)

    def unstack(self, value: Any, name: str | None) -> "GraphArray":
        with op_scope(name, "TensorArrayUnstack"):
            rows = self.layout.convert(value)
            self.layout.admit(rows.shape[1:])
            flow = raw.TensorListFromTensor(rows, _shape_input(rows.shape[1:]))
            return GraphArray(self.layout, flow)

    def scatter(self, indices: Any, value: Any, name: str | None) -> "GraphArray":
        with op_scope(name, "TensorArrayScatter"):
            rows = self.layout.convert(value)
            self.layout.admit(rows.shape[1:])
            flow = raw.TensorListScatterIntoExistingList(self.flow, rows, indices)
            return GraphArray(self.layout, flow)

    def split(self, value: Any, lengths: Any, name: str | None) -> "GraphArray":
        with op_scope(name, "TensorArraySplit"):
            whole = self.layout.convert(value)
            lengths = exported("cast")(lengths, int64)
            known = static_value(lengths)
            if known and whole.shape.rank is not None and min(known) == max(known):
                self.layout.admit(TensorShape(known[:1]).concatenate(whole.shape[1:]))
            flow = raw.TensorListSplit(whole, self._shape(), lengths, name=name)
            return GraphArray(self.layout, flow)

    def close(self, name: str | None) -> Any:
        return raw.NoOp(name=name)
