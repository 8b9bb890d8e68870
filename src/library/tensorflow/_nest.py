"""tf.nest: structures of lists, tuples and dicts, and the leaves in them.

A mapping's values are always taken in the order of its sorted keys.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from tensorflow._core import CompositeTensor, TensorSpec, TypeSpec, export

_LEAF, _SEQUENCE, _RECORD, _MAPPING, _VIEW, _CUSTOM, _COMPOSITE, _COMPOSITE_SPEC = range(8)

_kinds: dict[type, int] = {list: _SEQUENCE, tuple: _SEQUENCE, dict: _MAPPING}


def _is_abstract(cls: type, name: str) -> bool:
    # Nothing can have derived from a class of a module that was never imported.
    module = sys.modules.get("collections.abc")
    return module is not None and issubclass(cls, getattr(module, name))


def _classify(cls: type) -> int:
    if issubclass(cls, (str, bytes, TensorSpec)):
        return _LEAF
    if issubclass(cls, CompositeTensor):
        return _COMPOSITE
    if issubclass(cls, TypeSpec):
        return _COMPOSITE_SPEC if hasattr(cls, "_component_specs") else _LEAF
    if issubclass(cls, tuple) and hasattr(cls, "_fields"):
        return _RECORD
    if issubclass(cls, dict) or _is_abstract(cls, "Mapping"):
        return _MAPPING
    if cls is range or cls.__name__.endswith(("dict_keys", "dict_values", "dict_items")):
        return _VIEW
    if hasattr(cls, "__tf_flatten__") and hasattr(cls, "__tf_unflatten__"):
        return _CUSTOM
    if issubclass(cls, (list, tuple)) or cls.__name__ == "deque" or _is_abstract(cls, "Sequence"):
        return _SEQUENCE
    return _LEAF


def _kind_of(value: object, expand_composites: bool) -> int:
    cls = type(value)
    kind = _kinds.get(cls)
    if kind is None:
        kind = _kinds[cls] = _classify(cls)
    return kind if expand_composites or kind < _COMPOSITE else _LEAF


def _children(structure: Any, kind: int) -> Any:
    if kind == _MAPPING:
        return [structure[key] for key in sorted(structure)]
    if kind == _CUSTOM:
        return structure.__tf_flatten__()[1]
    if kind == _COMPOSITE:
        return structure._type_spec._to_components(structure)
    return structure._component_specs if kind == _COMPOSITE_SPEC else structure


def _like(structure: Any, kind: int, children: list[Any]) -> Any:
    cls = type(structure)
    if kind == _SEQUENCE:
        return cls(children)
    if kind == _RECORD:
        return cls(*children)
    if kind == _MAPPING:
        return _mapping_like(structure, dict(zip(sorted(structure), children)))
    if kind == _VIEW:
        return children
    if kind == _CUSTOM:
        return structure.__tf_unflatten__(structure.__tf_flatten__()[0], tuple(children))
    return (structure._type_spec if kind == _COMPOSITE else structure)._from_components(children)


def _mapping_like(mapping: Any, values: dict[Any, Any]) -> Any:
    cls = type(mapping)
    if not hasattr(cls, "__setitem__"):
        return cls((key, values[key]) for key in mapping)
    result = cls(mapping.default_factory) if cls.__name__ == "defaultdict" else cls()
    for key in mapping:
        result[key] = values[key]
    return result


@export("nest.is_nested")
def is_nested(seq: object) -> bool:
    return _kind_of(seq, False) != _LEAF


@export("nest.flatten")
def flatten(structure: Any, expand_composites: bool = False) -> list[Any]:
    kind = _kind_of(structure, expand_composites)
    if kind == _LEAF:
        return [structure]
    leaves = []
    for child in _children(structure, kind):
        leaves += flatten(child, expand_composites)
    return leaves


def leaf_paths(structure: Any, path: tuple[Any, ...] = ()) -> list[tuple[Any, ...]]:
    """The keys, field names and indices that lead to each leaf."""
    kind = _kind_of(structure, False)
    if kind == _LEAF:
        return [path]
    children = list(_children(structure, kind))
    steps: Sequence[Any] = range(len(children))
    if kind in (_MAPPING, _RECORD):
        steps = sorted(structure) if kind == _MAPPING else structure._fields
    return [
        leaf for step, child in zip(steps, children) for leaf in leaf_paths(child, (*path, step))
    ]


def _pack(structure: Any, leaves: Iterator[Any], expand_composites: bool) -> Any:
    kind = _kind_of(structure, expand_composites)
    if kind == _LEAF:
        return next(leaves)
    children = [_pack(child, leaves, expand_composites) for child in _children(structure, kind)]
    return _like(structure, kind, children)


@export("nest.pack_sequence_as")
def pack_sequence_as(structure: Any, flat_sequence: Any, expand_composites: bool = False) -> Any:
    if _kind_of(flat_sequence, expand_composites) == _LEAF:
        raise TypeError(f"flat_sequence must be a sequence, not {type(flat_sequence).__name__}")
    places = len(flatten(structure, expand_composites))
    if places != len(flat_sequence):
        raise ValueError(f"The structure has {places} leaves, but got {len(flat_sequence)} values")
    return _pack(structure, iter(flat_sequence), expand_composites)


@export("nest.map_structure")
def map_structure(func: Callable[..., Any], *structure: Any, **kwargs: bool) -> Any:
    if not callable(func):
        raise TypeError(f"func must be a function, not {type(func).__name__}")
    check_types = kwargs.pop("check_types", True)
    expand_composites = kwargs.pop("expand_composites", False)
    if kwargs or not structure:
        raise ValueError("map_structure takes structures, check_types and expand_composites")
    for other in structure[1:]:
        assert_same_structure(structure[0], other, check_types, expand_composites)
    rows = zip(*[flatten(each, expand_composites) for each in structure])
    return _pack(structure[0], iter([func(*row) for row in rows]), expand_composites)


def _have_same_type(first: Any, second: Any, kind: int) -> bool:
    if kind == _RECORD:
        return type(first).__name__ == type(second).__name__ and first._fields == second._fields
    both_lists = isinstance(first, list) and isinstance(second, list)
    return kind == _MAPPING or both_lists or type(first) is type(second)


def _describe(structure: Any, kind: int) -> str:
    if kind == _LEAF:
        return "a single value"
    if kind == _MAPPING:
        return f"a {type(structure).__name__} with the keys {list(structure)}"
    return f"a {type(structure).__name__} of {len(_children(structure, kind))}"


@export("nest.assert_same_structure")
def assert_same_structure(
    nest1: Any, nest2: Any, check_types: bool = True, expand_composites: bool = False
) -> None:
    kind, other_kind = _kind_of(nest1, expand_composites), _kind_of(nest2, expand_composites)
    if kind == other_kind == _LEAF:
        return

    def differ(error: type[Exception]) -> Exception:
        first, second = _describe(nest1, kind), _describe(nest2, other_kind)
        return error(f"The structures differ: one has {first} where the other has {second}")

    if _LEAF in (kind, other_kind):
        raise differ(ValueError)
    if kind >= _COMPOSITE and other_kind >= _COMPOSITE:
        first, second = [getattr(each, "_type_spec", each) for each in (nest1, nest2)]
        if first.most_specific_common_supertype([second]) is None:
            raise ValueError(f"The structures differ: {first} does not fit {second}")
    elif check_types:
        if kind != other_kind or not _have_same_type(nest1, nest2, kind):
            raise differ(TypeError)
        if kind == _MAPPING and set(nest1) != set(nest2):
            raise differ(ValueError)
    children, other_children = _children(nest1, kind), _children(nest2, other_kind)
    if len(children) != len(other_children):
        raise differ(ValueError)
    for child, other_child in zip(children, other_children):
        assert_same_structure(child, other_child, check_types, expand_composites)
