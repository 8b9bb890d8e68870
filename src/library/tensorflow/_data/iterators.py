"""Iterators over datasets, and the optional values that they can give."""

from collections.abc import Sequence
from typing import Any, Self

from _tracelab import with_fix
from tensorflow._autograph.conversion import is_conversion_enabled
from tensorflow._core import (
    CompositeTensor,
    Tensor,
    TensorSpec,
    executing_eagerly,
    export,
    op_scope,
    raw,
    resource,
)
from tensorflow._data.elements import (
    HandleSpec,
    as_component,
    element_of,
    map_leaves,
    spec_attrs,
    spec_of,
    tensors_of,
)
from tensorflow._errors import OutOfRangeError
from tensorflow._nest import map_structure

# Without AutoGraph, a Python loop over a symbolic iterator would add nodes for ever.
_MOST_UNCONVERTED_READS = 32


@export("OptionalSpec")
class OptionalSpec(HandleSpec):
    def _from_components(self, tensors: Sequence[Tensor]) -> "Optional":
        return Optional(tensors[0], self.element_spec)

    def __repr__(self) -> str:
        return f"OptionalSpec({self.element_spec!r},)"


@export("experimental.Optional", "data.experimental.Optional")
class Optional(CompositeTensor):
    def __init__(self, handle: Tensor, element_spec: Any) -> None:
        self._handle, self.element_spec = handle, element_spec

    @staticmethod
    def empty(element_spec: Any) -> "Optional":
        return Optional(raw.OptionalNone(), element_spec)

    @staticmethod
    def from_value(value: Any) -> "Optional":
        with op_scope("optional") as scope, op_scope("value"):
            element = map_leaves(as_component, value)
        return Optional(raw.OptionalFromValue(tensors_of(element), name=scope), spec_of(element))

    @property
    def _type_spec(self) -> OptionalSpec:
        return OptionalSpec(self.element_spec)

    def has_value(self, name: str | None = None) -> Tensor:
        return raw.OptionalHasValue(self._handle, name=name)

    def get_value(self, name: str | None = None) -> Any:
        spec = self.element_spec
        return element_of(spec, raw.OptionalGetValue(self._handle, **spec_attrs(spec), name=name))


@export("data.IteratorSpec")
class IteratorSpec(HandleSpec):
    _component_specs = (TensorSpec([], resource),)

    def _from_components(self, tensors: Sequence[Tensor]) -> "OwnedIterator":
        return OwnedIterator(tensors[0], self.element_spec)

    def __repr__(self) -> str:
        return f"IteratorSpec({self.element_spec!r},)"


@export("data.Iterator")
class OwnedIterator(CompositeTensor):
    __module__ = "tensorflow.python.data.ops.iterator_ops"
    __lacks__ = "output_classes output_shapes output_types"

    def __init__(self, handle: Tensor, element_spec: Any) -> None:
        self._handle, self.element_spec = handle, element_spec
        self._attrs = spec_attrs(element_spec)
        self._unconverted_reads = 0

    @property
    def _type_spec(self) -> IteratorSpec:
        return IteratorSpec(self.element_spec)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        try:
            return self.get_next()
        except OutOfRangeError:
            raise StopIteration from None

    next = __next__

    def get_next(self) -> Any:
        if not executing_eagerly() and not is_conversion_enabled():
            self._unconverted_reads += 1
            if self._unconverted_reads > _MOST_UNCONVERTED_READS:
                raise with_fix(
                    ValueError(
                        "While tracing an iterator never ends, so this loop adds nodes for ever"
                    ),
                    "Leave AutoGraph on, which makes it a graph loop, or use Dataset.reduce.",
                )
        return element_of(self.element_spec, raw.IteratorGetNext(self._handle, **self._attrs))

    def get_next_as_optional(self) -> Optional:
        return Optional(
            raw.IteratorGetNextAsOptional(self._handle, **self._attrs), self.element_spec
        )

    def _autograph_for(self, *loop: Any) -> None:
        from tensorflow._data.loops import for_iterator

        for_iterator(self, *loop)


def start_iterator(dataset: Any) -> OwnedIterator:
    handle = raw.AnonymousIteratorV3(**spec_attrs(dataset.element_spec))
    raw.MakeIterator(dataset._handle, handle)
    return OwnedIterator(handle, dataset.element_spec)


@export("data.NumpyIterator")
class NumpyIterator:
    __module__ = "tensorflow.python.data.ops.dataset_ops"
    __lacks__ = "restore save"

    def __init__(self, dataset: Any) -> None:
        self._iterator = iter(dataset)

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        return map_structure(lambda x: None if x is None else x.numpy(), next(self._iterator))

    next = __next__

    def __repr__(self) -> str:
        return f"NumpyIterator(iterator={self._iterator})"
