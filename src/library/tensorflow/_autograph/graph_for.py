"""A `for` statement over a tensor."""

from collections.abc import Callable
from typing import Any

from tensorflow._autograph.graph_while import graph_while
from tensorflow._autograph.state import State, StateWithHidden, Undefined
from tensorflow._control_flow.builders import range_arguments
from tensorflow._core import Tensor, exported, int32, raw, static_value

type Test = Callable[[], Any] | None
type Body = Callable[[Any], None]


def graph_for(
    tensor: Any, extra_test: Test, body: Body, state: State, options: dict[str, Any]
) -> None:
    stage = _for_rows if range_arguments(tensor) is None else _for_range
    stage(tensor, extra_test, body, state, options)


def with_extra_test(has_next: Any, extra_test: Test) -> Any:
    """The loop's whole condition: there is another item, and no `break` or `return` has run."""
    return has_next if extra_test is None else exported("cond")(has_next, extra_test, lambda: False)


def _for_rows(
    tensor: Any, extra_test: Test, body: Body, state: State, options: dict[str, Any]
) -> None:
    from tensorflow._autograph.overloads import len_

    count = len_(tensor)
    rows = exported("TensorArray")(tensor.dtype, size=count).unstack(tensor)
    indexed = StateWithHidden(state, 0)

    def step() -> None:
        body(rows.read(indexed.hidden))
        indexed.hidden += 1

    graph_while(lambda: with_extra_test(indexed.hidden < count, extra_test), step, indexed, options)


def _for_range(
    tensor: Any, extra_test: Test, body: Body, state: State, options: dict[str, Any]
) -> None:
    """Counts from the start to the limit, and never reads the range itself."""
    start, limit, delta = range_arguments(tensor)
    _add_length_nodes(start, limit, delta)

    def with_target(name: str, value: Any) -> Any:
        return start if name == options["iterate_names"] and type(value) is Undefined else value

    state.set(tuple(map(with_target, state.names, state.get())))
    counted = StateWithHidden(state, start)

    def step() -> None:
        body(counted.hidden)
        counted.hidden += delta

    def test() -> Any:
        return with_extra_test(_is_within(counted.hidden, limit, delta), extra_test)

    graph_while(test, step, counted, options)


def _is_within(value: Tensor, limit: Tensor, delta: Tensor) -> Tensor:
    known_delta = static_value(delta)
    if known_delta is not None:
        return value < limit if known_delta >= 0 else value > limit
    rises = raw.LogicalAnd(delta >= 0, value < limit)
    return raw.LogicalOr(rises, raw.LogicalAnd(delta < 0, value > limit))


def _add_length_nodes(start: Tensor, limit: Tensor, delta: Tensor) -> None:
    """TensorFlow traces the range's length as a hint for XLA. It goes unused, but is in the graph."""
    cast, zeros_like = exported("cast"), exported("zeros_like")
    distance = limit - start
    whole_steps = distance // delta
    has_rest = raw.NotEqual(distance % delta, zeros_like(whole_steps))
    length = whole_steps + cast(has_rest, distance.dtype)
    cast(raw.Maximum(length, zeros_like(length)), int32)
