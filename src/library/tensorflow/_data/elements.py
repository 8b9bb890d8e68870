"""The structure of a dataset's elements, and their passage through ops as flat lists of tensors.

Tuples, named tuples and dicts are structure. Unlike in tf.nest, a list is a tensor.
"""

from collections.abc import Callable, Sequence
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._control_flow.values import Flowing
from tensorflow._core import (
    CompositeTensor,
    Tensor,
    TensorShape,
    TensorSpec,
    TypeSpec,
    convert_to_tensor,
    op_scope,
    variant,
)
from tensorflow._nest import (
    assert_same_structure,
    flatten,
    is_nested,
    map_structure,
    pack_sequence_as,
)


class NoneTensorSpec(TypeSpec):
    _component_specs = ()

    def _from_components(self, tensors: Sequence[Tensor]) -> None:
        return None

    def is_subtype_of(self, other: object) -> bool:
        return type(other) is NoneTensorSpec

    __eq__ = is_subtype_of

    def __hash__(self) -> int:
        return 0

    def most_specific_common_supertype(self, others: Sequence[object]) -> Any:
        return self if all(map(self.is_subtype_of, others)) else None

    def __repr__(self) -> str:
        return "NoneTensorSpec()"


class ArraySpec(TypeSpec):
    """Of a TensorArray in the state of a scan, a reduction or a loop."""

    _component_specs = (TensorSpec([], variant),)

    def __init__(self, array: Any) -> None:
        self.array = array

    def _from_components(self, tensors: Sequence[Tensor]) -> Any:
        return self.array._merged((), tensors[0])

    def most_specific_common_supertype(self, others: Sequence[Any]) -> Any:
        if any(
            type(other) is not ArraySpec or other.array.dtype != self.array.dtype
            for other in others
        ):
            return None
        return self


class HandleSpec(TypeSpec):
    """The base of the specs of datasets, iterators and optionals: one handle, and its elements."""

    _component_specs: Sequence[TensorSpec] = (TensorSpec([], variant),)

    def __init__(self, element_spec: Any) -> None:
        self.element_spec = element_spec

    @classmethod
    def from_value(cls, value: Any) -> Any:
        return cls(value.element_spec)

    def _to_components(self, value: Any) -> list[Tensor]:
        return [value._handle]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and other.element_spec == self.element_spec

    def __hash__(self) -> int:
        return hash(type(self))

    def _holds_for_parts(self, test: str, other: Any) -> bool:
        if type(other) is not type(self) or not have_same_structure(
            self.element_spec, other.element_spec
        ):
            return False
        pairs = zip(flatten(self.element_spec), flatten(other.element_spec))
        return all(getattr(own, test)(theirs) for own, theirs in pairs)

    def is_subtype_of(self, other: Any) -> bool:
        return self._holds_for_parts("is_subtype_of", other)

    def is_compatible_with(self, spec_or_value: Any) -> bool:
        return self._holds_for_parts(
            "is_compatible_with", getattr(spec_or_value, "_type_spec", spec_or_value)
        )

    def most_specific_common_supertype(self, others: Sequence[Any]) -> Any:
        if any(type(other) is not type(self) for other in others):
            return None
        common = common_spec(self.element_spec, *[other.element_spec for other in others])
        return None if common is None else type(self)(common)


def have_same_structure(first: Any, second: Any) -> bool:
    try:
        assert_same_structure(first, second)
    except (TypeError, ValueError):
        return False
    return True


def common_spec(spec: Any, *others: Any) -> Any:
    """The most specific structure of specs that all of these fit, or None."""
    if not all(have_same_structure(spec, other) for other in others):
        return None
    common = map_structure(
        lambda own, *rest: own.most_specific_common_supertype(rest), spec, *others
    )
    return None if any(part is None for part in flatten(common)) else common


def map_leaves(function: Callable[[Any], Any], element: Any) -> Any:
    if isinstance(element, dict):
        results = {key: map_leaves(function, element[key]) for key in sorted(element)}
        mapping = element.copy()
        mapping.update(results)
        return mapping
    if isinstance(element, tuple):
        items = [map_leaves(function, item) for item in element]
        return type(element)(*items) if hasattr(element, "_fields") else tuple(items)
    if is_nested(element) and not isinstance(element, list | range):
        unsupported(f"a {type(element).__name__} in a dataset's element")
    return function(element)


def leaves_up_to(structure: Any, values: Any) -> list[Any]:
    """What `values` has in the place of each of the structure's leaves, be it nested or not."""
    if isinstance(structure, dict):
        if not isinstance(values, dict) or set(values) != set(structure):
            raise TypeError(f"Expected a dict with the keys {list(structure)}, but got {values!r}")
        pairs = [(structure[key], values[key]) for key in sorted(structure)]
    elif isinstance(structure, tuple):
        if not isinstance(values, tuple):
            raise TypeError(f"Expected a tuple of {len(structure)}, but got {values!r}")
        if len(values) != len(structure):
            raise ValueError(f"Expected a tuple of {len(structure)}, but got one of {len(values)}")
        pairs = list(zip(structure, values))
    else:
        return [values]
    return [leaf for pair in pairs for leaf in leaves_up_to(*pair)]


def as_component(leaf: Any, name: str | None = None) -> Any:
    is_kept = leaf is None or isinstance(leaf, CompositeTensor | Flowing)
    return leaf if is_kept else convert_to_tensor(leaf, name=name)


def normalized(element: Any) -> Any:
    """With tensors in place of Python's and NumPy's values, and of variables."""
    names: list[str] = []

    def convert(leaf: Any) -> Any:
        names.append(f"component_{len(names)}")
        return as_component(leaf, names[-1])

    with op_scope("normalize_element"):
        return map_leaves(convert, element)


def spec_of(element: Any) -> Any:
    def leaf_spec(leaf: Any) -> Any:
        if isinstance(leaf, Tensor):
            return TensorSpec(leaf.shape, leaf.dtype)
        if isinstance(leaf, Flowing):
            return ArraySpec(leaf)
        return NoneTensorSpec() if leaf is None else leaf._type_spec

    return map_structure(leaf_spec, element)


def tensors_of(element: Any) -> list[Tensor]:
    leaves = flatten(element, expand_composites=True)
    return [leaf.flow if isinstance(leaf, Flowing) else leaf for leaf in leaves if leaf is not None]


def element_of(spec: Any, tensors: Sequence[Tensor]) -> Any:
    if type(spec) is TensorSpec:
        return tensors[0]
    if type(spec) is tuple and all(type(part) is TensorSpec for part in spec):
        return tuple(tensors)
    return pack_sequence_as(spec, tensors, expand_composites=True)


def flat_specs(spec: Any) -> list[TensorSpec]:
    return flatten(spec, expand_composites=True)


def spec_attrs(spec: Any) -> dict[str, Any]:
    """The attributes by which an op declares its elements."""
    specs = flat_specs(spec)
    return {
        "output_types": [part.dtype for part in specs],
        "output_shapes": [part.shape for part in specs],
    }


def reshaped(spec: Any, change: Callable[[TensorShape], TensorShape]) -> Any:
    def leaf_spec(part: Any) -> Any:
        if isinstance(part, TensorSpec):
            return TensorSpec(change(part.shape), part.dtype)
        if not isinstance(part, NoneTensorSpec):
            unsupported("batches of datasets, iterators or TensorArrays")
        return part

    return map_structure(leaf_spec, spec)


def spec_of_rows(spec: Any) -> Any:
    """Without the first axis, which all components must share."""
    lengths = set()

    def row_shape(shape: TensorShape) -> TensorShape:
        if shape.rank == 0:
            raise with_fix(
                ValueError("A scalar cannot be sliced into elements"),
                "Pass tensors of rank 1 or more; Dataset.from_tensors makes one element.",
            )
        lengths.add(shape[0])
        return shape[1:]

    rows = reshaped(spec, row_shape)
    known = sorted(lengths - {None})
    if len(known) > 1:
        raise ValueError(
            f"Tensors that are sliced together must be equally long, but these have {known} rows"
        )
    if not lengths:
        raise ValueError("There are no tensors to slice")
    return rows
