"""An `if` statement or expression whose condition is a tensor."""

from collections.abc import Callable, Sequence
from typing import Any

from _tracelab import with_fix
from tensorflow._autograph.checks import as_comparable, check_structure, scalar_condition
from tensorflow._autograph.state import (
    State,
    StateWithHidden,
    Undefined,
    UndefinedReturnValue,
    describe,
)
from tensorflow._control_flow.cond import cond
from tensorflow._nest import flatten

type Thunk = Callable[[], Any]


def graph_if(condition: Any, body: Thunk, orelse: Thunk, state: State, outputs: int) -> None:
    condition = scalar_condition(condition, "if")
    if outputs == 0:
        state, outputs = StateWithHidden(state, 0), 1
    before = state.get()
    results: list[Sequence[Any]] = []

    def trace(branch: Thunk, where: str) -> Sequence[Any]:
        state.set(before)
        branch()
        results.append(state.get()[:outputs])
        for name, value in zip(state.names, results[-1]):
            _check_defined(name, value, where)
        if len(results) == 2:
            for name, if_true, if_false in zip(state.names, *results):
                _check_agreement(describe(name), if_true, if_false)
        return results[-1]

    after = cond(condition, lambda: trace(body, "true"), lambda: trace(orelse, "false"))
    state.set(after + before[outputs:])


def graph_if_expression(condition: Any, if_true: Thunk, if_false: Thunk) -> Any:
    results = []

    def trace(branch: Thunk) -> Any:
        results.append(branch())
        if len(results) == 2:
            _check_leaves("The value of this 'if' expression", *results)
        return results[-1]

    return cond(condition, lambda: trace(if_true), lambda: trace(if_false))


def _check_defined(name: str, value: object, where: str) -> None:
    if type(value) is Undefined:
        raise with_fix(
            ValueError(f"'{name}' has no value when the tensor condition of this 'if' is {where}"),
            f"Set '{name}' in both branches, or before the 'if'.",
        )
    if type(value) is UndefinedReturnValue:
        raise with_fix(
            ValueError(f"Nothing is returned when the tensor condition of this 'if' is {where}"),
            "Return a value of the same dtype on every path.",
        )


def _check_agreement(subject: str, if_true: object, if_false: object) -> None:
    check_structure(
        if_true,
        if_false,
        f"{subject} has a different structure in each branch of this 'if'",
        "Give it the same lists, tuples and dict keys in both.",
    )
    for pair in zip(flatten(if_true), flatten(if_false)):
        _check_leaves(subject, *pair)


def _check_leaves(subject: str, if_true: object, if_false: object) -> None:
    if if_true is None or if_false is None:
        where = "true" if if_true is None else "false"
        raise with_fix(
            ValueError(f"{subject} is None when the tensor condition is {where}"),
            "A graph has no None: use a tensor in both branches, such as zeros.",
        )
    first, second = as_comparable(if_true), as_comparable(if_false)
    if first is not None and second is not None and first.dtype != second.dtype:
        raise with_fix(
            TypeError(
                f"{subject} is {first.dtype.name} when the condition is true, "
                f"but {second.dtype.name} when it is false"
            ),
            "Use one dtype in both branches: write 0.0 beside a float, or use tf.cast.",
        )
