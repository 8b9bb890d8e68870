"""Control edges that a program asks for. Eagerly ops run in order anyway, so these do nothing."""

import contextlib
from collections.abc import Iterator
from typing import Any

from _tracelab import unsupported
from tensorflow import _nest as nest
from tensorflow._core import (
    current_graph,
    executing_eagerly,
    export,
    is_tensor,
    last_use,
    raw,
    swap_control_inputs,
)
from tensorflow._graph import Operation


def _node_of(value: Any) -> int:
    if is_tensor(value):
        return last_use(value)
    if not isinstance(value, Operation):
        raise TypeError(f"A control input is an operation or a tensor, not {type(value).__name__}")
    if value.graph is not current_graph():
        unsupported("a control dependency on an operation of another graph")
    return value._id


@export("control_dependencies")
@contextlib.contextmanager
def control_dependencies(control_inputs: Any) -> Iterator[None]:
    if executing_eagerly():
        for value in control_inputs or ():
            if callable(value):
                value()
        yield
        return
    nodes = [_node_of(value) for value in control_inputs or ()]
    outer = swap_control_inputs([])
    if control_inputs is not None:
        swap_control_inputs(list(dict.fromkeys(outer + nodes)))
    try:
        yield
    finally:
        swap_control_inputs(outer)


@export("no_op")
def no_op(name: str | None = None) -> Any:
    return raw.NoOp(name=name)


@export("group")
def group(*inputs: Any, name: str | None = None) -> Any:
    with control_dependencies(None if executing_eagerly() else nest.flatten(inputs)):
        return no_op(name or "group_deps")
