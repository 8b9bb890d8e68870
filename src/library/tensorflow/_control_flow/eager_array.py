"""A TensorArray outside a trace: a Python list, which each write changes in place."""

from typing import Any, Self

from _tracelab import with_fix
from tensorflow._control_flow.array_layout import ArrayLayout
from tensorflow._core import Tensor, constant, convert_to_tensor, exported
from tensorflow._errors import InvalidArgumentError, OutOfRangeError


class EagerArray:
    """Its methods take a `name` as GraphArray's do, though there is no node to give it to."""

    def __init__(self, layout: ArrayLayout, clear_after_read: bool) -> None:
        self.layout = layout
        self.flow = constant(0)
        self._clear_after_read = clear_after_read
        self._items: list[Tensor | None] = [None] * int(layout.size)
        self._cleared: set[int] = set()

    def _position(self, index: Any, may_grow: bool = False) -> int:
        position = int(index)
        if may_grow and position >= len(self._items):
            self._items += [None] * (position + 1 - len(self._items))
        if not 0 <= position < len(self._items):
            cause = f"Index {position} is outside this TensorArray of size {len(self._items)}"
            raise with_fix(
                OutOfRangeError(None, None, cause), "Make it larger, or with dynamic_size=True."
            )
        return position

    def _item(self, position: int) -> Tensor:
        item = self._items[position]
        if item is None:
            item = exported("zeros")(self.layout.element_shape, self.layout.dtype)
            self._items[position] = item
        return item

    def _all_items(self) -> list[Tensor]:
        return [self._item(position) for position in range(len(self._items))]

    def identity(self) -> Self:
        return self

    def size(self, name: str | None) -> Tensor:
        return constant(len(self._items))

    def read(self, index: Any, name: str | None) -> Tensor:
        position = self._position(index)
        if self._items[position] is None and position in self._cleared:
            raise with_fix(
                InvalidArgumentError(
                    None, None, f"Element {position} was cleared by its first read"
                ),
                "Make the TensorArray with clear_after_read=False.",
            )
        item = self._item(position)
        if self._clear_after_read:
            self._items[position] = None
            self._cleared.add(position)
        return item

    def gather(self, indices: Any, name: str | None) -> Tensor:
        return exported("stack")([self._item(int(index)) for index in indices])

    def stack(self, name: str | None) -> Tensor:
        shape = self.layout.element_shape
        if not self._items and shape.is_fully_defined():
            return exported("zeros")([0, *shape], self.layout.dtype)
        return convert_to_tensor(self._all_items(), self.layout.dtype)

    def concat(self, name: str | None) -> Tensor:
        return exported("concat")(self._all_items(), 0)

    def write(self, index: Any, value: Any, name: str | None) -> Self:
        position = self._position(index, may_grow=self.layout.dynamic_size)
        item = self.layout.convert(value)
        if item.dtype != self.layout.dtype:
            cause = f"This TensorArray holds {self.layout.dtype.name}, not {item.dtype.name}"
            raise with_fix(
                InvalidArgumentError(None, None, cause),
                "Cast the value. For tf.map_fn, give the dtype as fn_output_signature.",
            )
        self.layout.admit(item.shape)
        self._items[position] = item
        return self

    def unstack(self, value: Any, name: str | None) -> Self:
        rows = exported("unstack")(value)
        if len(rows) > len(self._items) and not self.layout.dynamic_size:
            raise ValueError(
                f"{len(rows)} rows do not fit a TensorArray of size {len(self._items)}"
            )
        self._items = rows
        return self

    def scatter(self, indices: Any, value: Any, name: str | None) -> Self:
        for index, row in zip(indices, exported("unstack")(value)):
            self.write(index, row, name)
        return self

    def split(self, value: Any, lengths: Any, name: str | None) -> Self:
        pieces = exported("split")(self.layout.convert(value), convert_to_tensor(lengths))
        if len(pieces) != len(self._items) and not self.layout.dynamic_size:
            cause = f"{len(pieces)} pieces do not fit a TensorArray of size {len(self._items)}"
            raise InvalidArgumentError(None, None, cause)
        self._items = pieces
        return self

    def close(self, name: str | None) -> None:
        self._items.clear()
