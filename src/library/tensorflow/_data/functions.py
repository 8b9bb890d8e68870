"""The functions that a dataset is given. Each is traced at once, for the spec of its elements."""

from collections.abc import Callable
from typing import Any

from _tracelab import with_fix
from tensorflow._autograph.api import call_callback
from tensorflow._core import TensorSpec, bool_
from tensorflow._data.elements import (
    as_component,
    common_spec,
    element_of,
    flat_specs,
    map_leaves,
    spec_of,
    tensors_of,
)
from tensorflow._function.native import CompiledTrace, TracingScope


class ElementFunction:
    def __init__(self, function: Callable[..., Any], step: str, input_spec: Any) -> None:
        """`step` begins the graph's name: "Dataset_map"."""
        if not callable(function):
            raise TypeError(f"A dataset needs a function here, not a {type(function).__name__}")
        own_name = getattr(function, "__name__", type(function).__name__)
        name = f"{step}_{own_name.strip('<>')}"
        if self._trace(function, input_spec, TracingScope(name, True)):
            self._trace(function, input_spec, TracingScope(name, False))
        self.captures = self.graph.captured_inputs

    def _trace(self, function: Callable[..., Any], input_spec: Any, scope: TracingScope) -> bool:
        """Tells whether the function created variables."""
        with scope:
            specs = enumerate(flat_specs(input_spec))
            placeholders = [scope.placeholder(spec, f"args_{index}") for index, spec in specs]
            scope.declare_arguments(placeholders)
            element = element_of(input_spec, placeholders)
            result = call_callback(function, *(element if type(element) is tuple else [element]))
            result = _as_element(tuple(result) if isinstance(result, list) else result)
            self.output_spec = spec_of(result)
            for tensor in tensors_of(result):
                scope.add_result(tensor)
            self.graph = scope.finish(CompiledTrace)
        return bool(scope.created_variable)


def _as_element(result: Any) -> Any:
    try:
        return map_leaves(as_component, result)
    except (TypeError, ValueError):
        raise with_fix(
            TypeError(f"A dataset's function cannot return {result!r}"),
            "Return tensors, or tuples and dicts of them.",
        ) from None


def trace_predicate(function: Callable[..., Any], step: str, input_spec: Any) -> ElementFunction:
    traced = ElementFunction(function, step, input_spec)
    if not traced.output_spec.is_compatible_with(TensorSpec([], bool_)):
        raise with_fix(
            ValueError(f"The predicate must return one bool, but returns {traced.output_spec}"),
            "Compare, and reduce with tf.reduce_all or tf.reduce_any.",
        )
    return traced


def trace_with_state(
    function: Callable[..., Any],
    step: str,
    state_spec: Any,
    element_spec: Any,
    state_of: Callable[[Any], Any],
) -> tuple[ElementFunction, Any]:
    """Traces again until the state's spec admits what comes back. Gives that spec too."""
    while True:
        traced = ElementFunction(function, step, (state_spec, element_spec))
        returned = state_of(traced.output_spec)
        wider = common_spec(state_spec, returned)
        if wider is None:
            raise with_fix(
                TypeError(f"The state starts as {state_spec}, but the function returns {returned}"),
                "Give the initial state the structure and dtypes that the function returns.",
            )
        if flat_specs(wider) == flat_specs(state_spec):
            return traced, state_spec
        state_spec = wider
