"""A tf.function of a loaded model: it has no Python, and can only choose among its saved graphs."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from _tracelab import with_fix
from tensorflow._core import Tensor, TensorSpec, Variable, convert_to_tensor
from tensorflow._function.function_type import Parameter
from tensorflow._function.polymorphic import Function, Options
from tensorflow._function.trace_types import VariableSpec
from tensorflow._nest import map_structure
from tensorflow._saving.imported import ImportedFunction


class _Misfit(Exception):
    pass


def _tensor_for(spec: TensorSpec, value: Any, may_convert: bool) -> Any:
    if may_convert and not isinstance(value, (Tensor, Variable)):
        try:
            value = convert_to_tensor(value, dtype_hint=spec.dtype)
        except (TypeError, ValueError):
            raise _Misfit from None
    if not isinstance(value, (Tensor, Variable)):
        raise _Misfit
    if value.dtype != spec.dtype or not spec.shape.is_compatible_with(value.shape):
        raise _Misfit
    return convert_to_tensor(value)


def _inputs_for(saved: Any, value: Any, may_convert: bool) -> list[Any]:
    """The graph's inputs, if `value` fits what it was traced for."""
    if isinstance(saved, TensorSpec):
        return [_tensor_for(saved, value, may_convert)]
    if isinstance(saved, VariableSpec) and isinstance(value, Variable):
        _tensor_for(TensorSpec(saved.shape, saved.dtype), value, False)
        return [value]
    if isinstance(saved, dict) and isinstance(value, Mapping) and set(saved) == set(value):
        pairs = [(saved[key], value[key]) for key in sorted(saved)]
    elif isinstance(saved, (list, tuple)):
        is_alike = isinstance(value, list if isinstance(saved, list) else tuple)
        if not is_alike or len(value) != len(saved):
            raise _Misfit
        pairs = list(zip(saved, value))
    elif isinstance(value, (Tensor, Variable)) or value != saved:
        raise _Misfit
    else:
        pairs = []
    return [each for part, given in pairs for each in _inputs_for(part, given, may_convert)]


def _call_text(args: Sequence[Any], kwargs: Mapping[str, Any]) -> str:
    def shown(leaf: Any) -> Any:
        is_tensor = isinstance(leaf, (Tensor, TensorSpec))
        return TensorSpec(leaf.shape, leaf.dtype) if is_tensor else leaf

    parts = [repr(map_structure(shown, value)) for value in args]
    parts += [f"{name}={map_structure(shown, value)!r}" for name, value in kwargs.items()]
    return f"({', '.join(parts)})"


class RestoredFunction(Function):
    def __init__(
        self,
        parameters: list[Parameter],
        input_signature: Any,
        load_traces: Callable[[], list[ImportedFunction]],
    ) -> None:
        # A tf.function takes its name and parameters from what it wraps.
        self.__name__ = "restored_function_body"
        self._parameters, self._definition = parameters, None
        super().__init__(self, Options(input_signature, False, None))
        self._function = None
        self._load_traces = load_traces

    __module__ = "tensorflow.python.saved_model.function_deserialization"

    @property
    def concrete_functions(self) -> list[ImportedFunction]:
        return self._load_traces()

    def _list_all_concrete_functions(self) -> list[Any]:
        return self.concrete_functions

    @property
    def python_function(self) -> Any:
        """Even where functions run eagerly, there is only a graph to run."""
        return lambda *args, **kwargs: self.get_concrete_function(*args, **kwargs)(*args, **kwargs)

    def _run_body(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        traces = self.concrete_functions
        for may_convert in (False, True):
            for trace in traces:
                try:
                    inputs = _inputs_for(trace._signature, (tuple(args), kwargs), may_convert)
                except _Misfit:
                    continue
                return trace._call_flat(inputs)
        options = "".join(f"\n  {_call_text(*trace._signature)}" for trace in traces)
        raise with_fix(
            ValueError(
                f"Could not find matching concrete function to call for {_call_text(args, kwargs)}. "
                + (f"The model has graphs for:{options}" if traces else "It was saved untraced.")
            ),
            "A loaded function cannot be traced again. Before saving, call it with such arguments "
            "or give it an input_signature.",
        )
