"""Matches a checkpoint's objects with the program's, now and as the program creates more."""

from collections.abc import Callable
from typing import Any, NoReturn, Self

from _tracelab import unsupported, with_fix
from tensorflow._core import Variable, init_scope
from tensorflow._errors import DataLossError, InvalidArgumentError
from tensorflow._saving import native
from tensorflow._saving.bundles import CheckpointReader
from tensorflow._saving.objects import (
    ITERATOR_ATTRIBUTE,
    VALUE_ATTRIBUTE,
    Children,
    ObjectGraph,
    is_plain_container,
    iterator_handle,
)


class _Status:
    __module__ = "tensorflow.python.checkpoint.checkpoint"

    def expect_partial(self) -> Self:
        """All that it changes in TensorFlow is a warning in the log."""
        return self

    def initialize_or_restore(self, session: object = None) -> None:
        """Eagerly, nothing is left to do."""

    run_restore_ops = initialize_or_restore


class InitializationOnlyStatus(_Status):
    __module__ = _Status.__module__

    def assert_consumed(self, session: object = None) -> NoReturn:
        raise AssertionError("No checkpoint was named, so nothing has been restored")

    assert_existing_objects_matched = assert_nontrivial_match = run_restore_ops = assert_consumed


class CheckpointLoadStatus(_Status):
    __module__ = _Status.__module__

    def __init__(self, prefix: str, root: Any, children: Callable[[Any], Children]) -> None:
        self._reader = CheckpointReader(prefix)
        self._nodes = self._reader._objects()
        self._root, self._children = root, children
        self._matches: dict[int, Any] = {}
        self._waiting: set[int] = set()
        self._bind(0, root)
        self._follow(root, 0)

    def _node(self, node_id: int) -> Any:
        if not 0 <= node_id < len(self._nodes):
            raise DataLossError(None, None, f"The checkpoint lacks its object {node_id}")
        return self._nodes[node_id]

    def _bind(self, node_id: int, match: Any) -> None:
        self._matches[node_id] = match
        if (iterator := iterator_handle(match)) is not None:
            if key := self._key_of(node_id, ITERATOR_ATTRIBUTE):
                native.move_to(iterator, int(self._reader._read(f"{key}_STATE")))
            return
        key = self._key_of(node_id, VALUE_ATTRIBUTE)
        if key is None or not isinstance(match, Variable):
            return
        value = self._reader._read(key)
        if value.dtype != match.dtype:
            message = f"{key} is {value.dtype.name}, but its variable is {match.dtype.name}"
            raise InvalidArgumentError(None, None, message)
        if not match.shape.is_compatible_with(value.shape):
            raise with_fix(
                ValueError(f"{key} has the shape {value.shape}, but its variable {match.shape}"),
                "Build the model with the sizes that it had when it was saved.",
            )
        with init_scope():
            match.assign(value)

    def _key_of(self, node_id: int, name: str) -> str | None:
        for attribute in self._node(node_id).attributes:
            if attribute.name == name:
                return attribute.checkpoint_key
        return None

    def _follow(self, start: Any, start_id: int) -> None:
        """Matches all below `start` that has no match yet. A plain container's owner waits for it."""
        pending = [(start, start_id, start, start_id)]
        for parent, parent_id, owner, owner_id in pending:
            if self._node(parent_id).slot_variables:
                unsupported("restoring the slots of an optimizer of Keras 2 or TensorFlow 1")
            references = self._node(parent_id).children
            children = self._children(parent) if references else {}
            for reference in references:
                child, child_id = children.get(reference.local_name), reference.node_id
                if child is None:
                    self._wait_for_change(owner, owner_id)
                elif hasattr(type(child), "_wraps_variable"):
                    unsupported(
                        "restoring the layers of a Keras subclass before they are built, which "
                        "makes TensorFlow lose their saved values",
                        "Call the model once before restoring it.",
                    )
                elif is_plain_container(child):
                    self._matches[child_id] = child
                    pending.append((child, child_id, owner, owner_id))
                elif child_id not in self._matches:
                    self._bind(child_id, child)
                    pending.append((child, child_id, child, child_id))

    def _wait_for_change(self, owner: Any, owner_id: int) -> None:
        if owner_id in self._waiting:
            return
        self._waiting.add(owner_id)
        earlier = vars(owner).get("_on_change")

        def on_change() -> None:
            # The later restore has the last word.
            if earlier is not None:
                earlier()
            self._follow(owner, owner_id)

        vars(owner)["_on_change"] = on_change

    def assert_existing_objects_matched(self) -> Self:
        matched = set(map(id, self._matches.values()))
        graph = ObjectGraph(self._root, self._children)
        holders = [*graph.variables(), *graph.iterators()]
        missed = [graph.paths[at] for at in holders if id(graph.objects[at]) not in matched]
        if missed:
            raise AssertionError(f"The checkpoint has no value for {', '.join(missed)}")
        return self

    def assert_consumed(self) -> Self:
        self.assert_existing_objects_matched()
        unused = [
            attribute.checkpoint_key
            for node_id, node in enumerate(self._nodes)
            for attribute in node.attributes
            if not isinstance(self._matches.get(node_id), Variable)
            and iterator_handle(self._matches.get(node_id)) is None
        ]
        if unused:
            raise AssertionError(f"Nothing in the program has taken {', '.join(unused)}")
        return self

    def assert_nontrivial_match(self) -> Self:
        if len(self._matches) <= 1:
            raise AssertionError("Nothing but the root matches an object of the checkpoint")
        return self
