"""A `while` statement whose condition is a tensor. Every graph loop of AutoGraph ends up here."""

from collections.abc import Callable, Sequence
from typing import Any

from tensorflow._autograph.checks import scalar_condition
from tensorflow._autograph.loop_checks import check_iteration, invariants_by_position, is_unset
from tensorflow._autograph.state import State, describe, is_tensor_like
from tensorflow._control_flow.while_loop import while_loop
from tensorflow._core import exported
from tensorflow._nest import map_structure


def graph_while(
    test: Callable[[], Any], body: Callable[[], None], state: State, options: dict[str, Any]
) -> None:
    options = {name: value for name, value in options.items() if name != "iterate_names"}
    initial = state.get()
    invariants = invariants_by_position(options.pop("shape_invariants", ()), initial)
    unset = [name for name, value in zip(state.names, initial) if is_unset(value)]
    if unset:
        from tensorflow._autograph.unset_variables import fill_unset

        initial, invariants = fill_unset(body, state, initial, invariants)
    # With made-up starting values, a first variable tells whether the body has replaced them.
    flags = 1 if unset else 0

    def trace_test(*values: Any) -> Any:
        state.set(values[flags:])
        return scalar_condition(test(), "while")

    def trace_body(*values: Any) -> Sequence[Any]:
        state.set(values[flags:])
        body()
        after = state.get()
        check_iteration(state.names, initial, values[flags:], after, invariants)
        return (True,) * flags + after

    final = while_loop(
        trace_test,
        trace_body,
        (False,) * flags + initial,
        shape_invariants=(None,) * flags + invariants,
        **options,
    )
    state.set(_require_an_iteration(final[0], final[1:], unset) if unset else final)


def _require_an_iteration(has_run: Any, values: Sequence[Any], unset: Sequence[str]) -> Any:
    subjects = ", ".join(map(describe, unset))
    check = exported("debugging.Assert")(
        has_run, [f"{subjects} got no value, since the loop made no iterations"]
    )
    identity = exported("identity")
    with exported("control_dependencies")([check]):
        return map_structure(lambda leaf: identity(leaf) if is_tensor_like(leaf) else leaf, values)
