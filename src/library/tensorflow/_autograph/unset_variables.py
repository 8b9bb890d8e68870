"""Starting values for the variables that a graph loop is the first to set."""

from collections.abc import Callable, Sequence
from typing import Any

from tensorflow._autograph.checks import is_constant
from tensorflow._autograph.loop_checks import check_initial_values, is_unset
from tensorflow._autograph.state import State, is_tensor_like
from tensorflow._control_flow.builders import ScratchGraph
from tensorflow._core import TensorShape, convert_to_tensor, exported
from tensorflow._nest import flatten, map_structure, pack_sequence_as


def fill_unset(
    body: Callable[[], None], state: State, initial: Sequence[Any], invariants: Sequence[Any]
) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    """Traces the body once more to learn their types, and returns all values and invariants."""
    note = ""
    samples: Sequence[Any] = ()
    try:
        samples = _one_iteration(body, state, initial)
        initial, invariants = zip(*map(_starting_point, initial, invariants, samples))
    except (KeyError, TypeError, UnboundLocalError, ValueError) as error:
        note = f", as tracing the body without one gave {type(error).__name__}: {error}"
    finally:
        state.set(initial)
    check_initial_values(state.names, initial, samples, note)
    return tuple(initial), tuple(invariants)


def _one_iteration(body: Callable[[], None], state: State, initial: Sequence[Any]) -> Sequence[Any]:
    with ScratchGraph() as graph:

        def symbolic(value: Any) -> Any:
            return graph.placeholder_like(convert_to_tensor(value)) if is_constant(value) else value

        state.set(map_structure(symbolic, initial))
        body()
        return state.get()


def _starting_point(value: Any, invariant: Any, sample: Any) -> tuple[Any, Any]:
    if not is_unset(value) or is_unset(sample):
        return value, invariant
    zeros, shapes = zip(*map(_zero_like, flatten(sample)))
    return pack_sequence_as(sample, zeros), pack_sequence_as(sample, shapes)


def _zero_like(sample: Any) -> tuple[Any, TensorShape | None]:
    if isinstance(sample, (bool, int, float)):
        return type(sample)(0), None
    if not is_tensor_like(sample):
        raise TypeError(f"a {type(sample).__name__} has no zero to start from")
    shape = sample.shape
    dimensions = [] if shape.rank is None else [size or 0 for size in shape]
    return exported("zeros")(dimensions, sample.dtype), None if shape.is_fully_defined() else shape
