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
from tensorflow._core import EagerTensor, Variable, executing_eagerly, exported, raw
from tensorflow._findings.native import add_statement, op_count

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


def __getattr__(name: str) -> Any:
    if name == "Feature":
        return exported("autograph.experimental.Feature")
    raise AttributeError(name)


def if_stmt(
    condition: Any,
    body: Thunk,
    orelse: Thunk,
    get_state: Thunk,
    set_state: Setter,
    names: Sequence[str],
    outputs: int,
) -> None:
    start = op_count()
    if is_tensor_like(condition):
        from tensorflow._autograph.graph_if import graph_if

        graph_if(condition, body, orelse, State(get_state, set_state, names), outputs)
        add_statement("if", start)
    else:
        (body if condition else orelse)()
        add_statement("if", start, 1)


def while_stmt(
    test: Thunk,
    body: Thunk,
    get_state: Thunk,
    set_state: Setter,
    names: Sequence[str],
    options: dict[str, Any],
) -> None:
    start = op_count()
    with ScratchGraph():
        goes_on = test()
    if is_tensor_like(goes_on):
        from tensorflow._autograph.graph_while import graph_while

        graph_while(test, body, State(get_state, set_state, names), options)
        add_statement("while", start)
        return
    trips = 0
    while goes_on:
        body()
        trips += 1
        goes_on = _python_test(test, "Start the variables that the condition reads as tensors.")
    add_statement("while", start, trips, is_over_data=True)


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
    start = op_count()
    stage: Callable[..., None] | None
    if is_tensor_like(iterable):
        from tensorflow._autograph.graph_for import graph_for as stage
    else:
        stage = getattr(type(iterable), "_autograph_for", None)
    if stage is None:
        add_statement("for", start, *_unroll(iterable, extra_test, body))
    else:
        stage(iterable, extra_test, body, State(get_state, set_state, names), options)
        add_statement("for", start)


def _unroll(iterable: Any, extra_test: Thunk | None, body: Setter) -> tuple[int, bool]:
    """Returns how often the body ran, and whether the items were data."""
    fix = "Loop over tf.range or a tensor, so that the loop is part of the graph."
    trips, item = 0, None
    if extra_test is None or _python_test(extra_test, fix):
        for item in iterable:
            body(item)
            trips += 1
            if extra_test is not None and not _python_test(extra_test, fix):
                break
    parts = item if type(item) is tuple else (item,)
    return trips, not any(callable(part) or isinstance(part, Variable) for part in parts)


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
