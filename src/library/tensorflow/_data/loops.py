"""AutoGraph's `for` statement over a dataset or an iterator, and its built-ins on datasets."""

from typing import Any

from tensorflow._autograph.graph_for import Body, Test, with_extra_test
from tensorflow._autograph.graph_while import graph_while
from tensorflow._autograph.loop_checks import (
    check_initial_values,
    check_iteration,
    invariants_by_position,
)
from tensorflow._autograph.state import State, StateWithHidden
from tensorflow._control_flow.cond import cond
from tensorflow._core import Tensor, bool_, constant, exported, raw
from tensorflow._nest import flatten


def for_dataset(
    dataset: Any, extra_test: Test, body: Body, state: State, options: dict[str, Any]
) -> None:
    """A scan runs the body and gives the variables after each trip; a reduction keeps the last."""
    check_initial_values(state.names, state.get())
    if not state.names:
        state = State(lambda: (constant(0),), lambda values: None, ("<hidden>",))
    initial = state.get()

    def scan_body(before: Any, element: Any) -> Any:
        def run_body() -> Any:
            body(element)
            after = state.get()
            check_iteration(state.names, initial, before, after, None)
            return after

        state.set(before)
        goes_on = (constant(True),) if extra_test is None else extra_test()
        after = run_body() if extra_test is None else cond(goes_on, run_body, lambda: before)
        return after, (after, goes_on)

    def take_while_predicate(values: Any, goes_on: Tensor) -> Tensor:
        return goes_on

    def reduce_body(earlier: Any, trip: Any) -> Any:
        return trip[0]

    trips = dataset.scan(initial, scan_body)
    if extra_test is not None:
        trips = trips.take_while(take_while_predicate)
    state.set(trips.reduce(initial, reduce_body))


def for_iterator(
    iterator: Any, extra_test: Test, body: Body, state: State, options: dict[str, Any]
) -> None:
    check_initial_values(state.names, state.get())
    flagged = StateWithHidden(state, True)
    initial = flagged.get()
    invariants = invariants_by_position(options.get("shape_invariants", ()), initial)

    def step() -> None:
        optional = iterator.get_next_as_optional()
        flagged.hidden = optional.has_value()
        before = flagged.get()

        def run_body() -> Any:
            body(optional.get_value())
            after = flagged.get()
            check_iteration(flagged.names, initial, before, after, invariants)
            return after

        flagged.set(cond(flagged.hidden, run_body, lambda: before))

    graph_while(lambda: with_extra_test(flagged.hidden, extra_test), step, flagged, options)


def length(dataset: Any) -> Tensor:
    count = dataset.cardinality()
    message = raw.StringJoin(
        ["This dataset has no known length: its cardinality is ", raw.AsString(count)]
    )
    is_count = raw.LogicalAnd(raw.NotEqual(count, -1), raw.NotEqual(count, -2))
    with exported("control_dependencies")([exported("debugging.Assert")(is_count, [message])]):
        return raw.Identity(count)


def first_that_is(wanted: bool, dataset: Any) -> Tensor:
    """`wanted` if any element is, and else its opposite: any() for True, and all() for False."""
    specs = flatten(dataset.element_spec)
    if len(specs) != 1 or specs[0].dtype != bool_:
        raise ValueError(f"any() and all() need a dataset of bools, not of {dataset.element_spec}")
    found = dataset.filter(lambda x: x if wanted else raw.LogicalNot(x)).take(1)
    return found.reduce(constant(not wanted), lambda state, x: x)
