"""The module that converted code knows as `ag__`.

Each `if` and loop is decided here: a tensor makes it part of the graph, and anything else leaves it
to Python. The graph's side is imported only when it is needed.
"""

from collections.abc import Callable, Sequence
from typing import Any

from _tracelab import with_fix
from tensorflow._autograph.conversion import autograph_artifact, converted_call
from tensorflow._autograph.scopes import STD, ConversionOptions, FunctionScope, with_function_scope
from tensorflow._autograph.state import (
    State,
    Undefined,
    UndefinedReturnValue,
    is_tensor_like,
    ld,
    ldu,
)
from tensorflow._control_flow.builders import ScratchGraph
from tensorflow._core import EagerTensor, executing_eagerly, exported, raw

__all__ = [
    "STD",
    "ConversionOptions",
    "FunctionScope",
    "Undefined",
    "UndefinedReturnValue",
    "autograph_artifact",
    "converted_call",
    "ld",
    "ldu",
    "with_function_scope",
]

type Thunk = Callable[[], Any]
type Setter = Callable[[Any], None]

listeners: list[Callable[[str, int | None], None]] = []
"""Each is told of every finished "if", "while" and "for", with how often Python ran a body of it.

That is None for a statement that became part of the graph.
"""


def __getattr__(name: str) -> Any:
    if name == "Feature":
        return exported("autograph.experimental.Feature")
    raise AttributeError(name)


def _tell(statement: str, python_runs: int | None) -> None:
    for listener in listeners:
        listener(statement, python_runs)


def if_stmt(
    condition: Any,
    body: Thunk,
    orelse: Thunk,
    get_state: Thunk,
    set_state: Setter,
    names: Sequence[str],
    outputs: int,
) -> None:
    if is_tensor_like(condition):
        from tensorflow._autograph.graph_if import graph_if

        graph_if(condition, body, orelse, State(get_state, set_state, names), outputs)
        _tell("if", None)
    else:
        (body if condition else orelse)()
        _tell("if", 1)


def while_stmt(
    test: Thunk,
    body: Thunk,
    get_state: Thunk,
    set_state: Setter,
    names: Sequence[str],
    options: dict[str, Any],
) -> None:
    with ScratchGraph():
        goes_on = test()
    if is_tensor_like(goes_on):
        from tensorflow._autograph.graph_while import graph_while

        graph_while(test, body, State(get_state, set_state, names), options)
        _tell("while", None)
        return
    trips = 0
    while goes_on:
        body()
        trips += 1
        goes_on = _python_test(test, "Start the variables that the condition reads as tensors.")
    _tell("while", trips)


def for_stmt(
    iterable: Any,
    extra_test: Thunk | None,
    body: Setter,
    get_state: Thunk,
    set_state: Setter,
    names: Sequence[str],
    options: dict[str, Any],
) -> None:
    """A library class, such as a dataset, stages its own loops by defining `_autograph_for`."""
    if is_tensor_like(iterable):
        from tensorflow._autograph.graph_for import graph_for as stage
    else:
        stage = getattr(type(iterable), "_autograph_for", None)
    if stage is None:
        _tell("for", _unroll(iterable, extra_test, body))
    else:
        stage(iterable, extra_test, body, State(get_state, set_state, names), options)
        _tell("for", None)


def _unroll(iterable: Any, extra_test: Thunk | None, body: Setter) -> int:
    fix = "Loop over tf.range or a tensor, so that the loop is part of the graph."
    trips = 0
    if extra_test is None or _python_test(extra_test, fix):
        for item in iterable:
            body(item)
            trips += 1
            if extra_test is not None and not _python_test(extra_test, fix):
                break
    return trips


def _python_test(test: Thunk, fix: str) -> bool:
    result = test()
    if is_tensor_like(result) and not executing_eagerly() and not isinstance(result, EagerTensor):
        cause = (
            "This loop started in Python, but whether it goes on now depends on a tensor, "
            "through its condition, a 'break' or a 'return'"
        )
        raise with_fix(NotImplementedError(cause), fix)
    return bool(result)


def if_exp(condition: Any, if_true: Thunk, if_false: Thunk, condition_source: str) -> Any:
    if is_tensor_like(condition):
        from tensorflow._autograph.graph_if import graph_if_expression

        return graph_if_expression(condition, if_true, if_false)
    return if_true() if condition else if_false()


def and_(left: Thunk, right: Thunk) -> Any:
    value = left()
    return (
        exported("cond")(value, right, lambda: value)
        if is_tensor_like(value)
        else value and right()
    )


def or_(left: Thunk, right: Thunk) -> Any:
    value = left()
    return (
        exported("cond")(value, lambda: value, right) if is_tensor_like(value) else value or right()
    )


def not_(value: Any) -> Any:
    return raw.LogicalNot(value) if is_tensor_like(value) else not value


def eq(left: Any, right: Any) -> Any:
    return (
        raw.Equal(left, right) if is_tensor_like(left) or is_tensor_like(right) else left == right
    )


def not_eq(left: Any, right: Any) -> Any:
    return not_(eq(left, right))


def assert_stmt(condition: Any, message: Thunk) -> None:
    if is_tensor_like(condition):
        exported("debugging.Assert")(condition, [message()])
    else:
        assert condition, message()
