"""The graph of objects that a checkpoint or a SavedModel holds: who is whose child, by what name."""

from collections.abc import Callable, Iterable
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._core import Tensor, Variable
from tensorflow._module.wrappers import ListWrapper, Trackable, _DictWrapper

type Children = dict[str, Any]

OBJECT_GRAPH_KEY = "_CHECKPOINTABLE_OBJECT_GRAPH"
VALUE_ATTRIBUTE = "VARIABLE_VALUE"
ITERATOR_ATTRIBUTE = "ITERATOR"


def is_trackable(value: Any) -> bool:
    """Besides TensorFlow's classes, those that name their children in `_saved_children`."""
    cls = type(value)
    if isinstance(value, tuple) and not isinstance(value, Trackable):
        return _holds_state(value)
    return (
        isinstance(value, (Variable, Trackable))
        or hasattr(cls, "_wraps_variable")
        or hasattr(cls, "_saved_children")
        or iterator_handle(value) is not None
    )


def iterator_handle(value: Any) -> Tensor | None:
    """None for anything but a dataset's iterator."""
    match type(value).__name__:
        case "NumpyIterator":
            unsupported("saving a NumpyIterator", "Save iter(dataset) instead.")
        case "OwnedIterator":
            return value._handle
    return None


def _holds_state(value: Any) -> bool:
    """Also looks into the containers that no attribute has wrapped, such as a named tuple's."""
    if isinstance(value, Trackable) or not (
        isinstance(value, (list, tuple)) or type(value) is dict
    ):
        return is_trackable(value)
    return any(map(_holds_state, value.values() if isinstance(value, dict) else value))


def unwrapped(value: Any) -> Any:
    """A Keras variable is saved as its tf.Variable, once it has one."""
    inner = value._variable if hasattr(type(value), "_wraps_variable") else None
    return value if inner is None else inner


def members_of(owner: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(owner, ListWrapper):
        _check_positions(owner)
    if isinstance(owner, dict):
        return owner.items()
    if isinstance(owner, (list, tuple)):
        by_position = [(str(index), item) for index, item in enumerate(owner)]
        return [*zip(getattr(owner, "_fields", ()), owner), *by_position]
    return vars(owner).items() if isinstance(owner, Trackable) else ()


def children_of(owner: Any, for_saved_model: bool = False) -> Children:
    if hasattr(type(owner), "_saved_children"):
        found = owner._saved_children(for_saved_model)
    else:
        found = {name: value for name, value in members_of(owner) if _holds_state(value)}
    for name in found:
        if not isinstance(name, str):
            raise with_fix(
                ValueError(f"A dict with the key {name!r} cannot be saved: it is no string"),
                "Use strings as the keys of variables and modules.",
            )
    return {name: unwrapped(child) for name, child in found.items()}


def _check_positions(wrapper: ListWrapper) -> None:
    known = list(list.__iter__(wrapper))
    if wrapper._has_moved_state or list(map(id, known)) != list(map(id, wrapper)):
        raise with_fix(
            ValueError("A list cannot be saved once its items were replaced, moved or removed"),
            "Only append to a list of variables or modules, and do so through the attribute.",
        )


class ObjectGraph:
    """Numbers the objects breadth first. Each is known by the first path that leads to it."""

    def __init__(self, root: Any, children: Callable[[Any], Children]) -> None:
        self.objects, self.paths = [root], [""]
        self.references: list[list[dict[str, Any]]] = []
        self.ids = {id(root): 0}
        for owner, path in zip(self.objects, self.paths):
            found = children(owner).items()
            self.references.append([self._refer(child, name, path) for name, child in found])

    def _refer(self, child: Any, name: str, path: str) -> dict[str, Any]:
        if id(child) not in self.ids:
            escaped = name.replace(".", "..").replace("/", ".S")
            self.ids[id(child)] = len(self.objects)
            self.objects.append(child)
            self.paths.append(f"{path}/{escaped}" if path else escaped)
        return {"node_id": self.ids[id(child)], "local_name": name}

    def variables(self) -> dict[int, Variable]:
        return {at: each for at, each in enumerate(self.objects) if isinstance(each, Variable)}

    def iterators(self) -> dict[int, Tensor]:
        handles = enumerate(map(iterator_handle, self.objects))
        return {at: handle for at, handle in handles if handle is not None}

    def key_of(self, node_id: int) -> str:
        is_variable = isinstance(self.objects[node_id], Variable)
        ending = VALUE_ATTRIBUTE if is_variable else f"{ITERATOR_ATTRIBUTE}_STATE"
        return f"{self.paths[node_id]}/.ATTRIBUTES/{ending}"


def base_name(variable: Variable) -> str:
    return variable.name.removesuffix(":0")


def is_plain_container(value: Any) -> bool:
    """One that its owner may make anew each time that it is asked for its children."""
    return isinstance(value, (list, tuple, dict)) and not isinstance(
        value, (ListWrapper, _DictWrapper)
    )
