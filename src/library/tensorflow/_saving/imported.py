"""Concrete functions whose graphs were read from a file, or frozen, rather than traced."""

from collections.abc import Mapping, Sequence
from typing import Any

from tensorflow._core import Tensor, TensorSpec, Variable
from tensorflow._function.concrete import ConcreteFunction
from tensorflow._function.function_type import (
    KEYWORD_ONLY,
    POSITIONAL_OR_KEYWORD,
    FunctionType,
    Parameter,
)
from tensorflow._function.native import type_of
from tensorflow._saving import native

type Signature = tuple[tuple[Any, ...], dict[str, Any]]


def python_name(name: str) -> str:
    """What a keyword argument for the input `name` is called."""
    plain = "".join(c if c.isalnum() else "_" for c in name)
    return plain if plain[:1].isalpha() else f"arg_{plain}"


class ImportedFunction(ConcreteFunction):
    __module__ = ConcreteFunction.__module__
    # For a call with a tensor for each input: their names, and how many may go by position.
    _arg_keywords: Sequence[str] = ()
    _num_positional_args = 0
    _signature: Signature
    _is_checked = False

    @property
    def structured_input_signature(self) -> Signature:
        return self._signature

    def _call_flat(self, tensors: Sequence[Any]) -> Any:
        # A graph with ops that Tracelab lacks can be looked at until it is called.
        if not self._is_checked:
            native.refuse_unsupported_ops(self.graph)
            self._is_checked = True
        return self._run_flat(tensors)

    def _convert_and_call(self, /, *args: Any, **kwargs: Any) -> Any:
        kwargs = {python_name(name): value for name, value in kwargs.items()}
        try:
            inputs = self._structured_inputs(args, kwargs)
        except TypeError:
            flat = self._flat_inputs(args, kwargs)
            if flat is None:
                raise
            inputs = flat
        return self._call_flat(inputs)

    def _flat_inputs(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> list[Any] | None:
        names = [*map(python_name, self._arg_keywords[len(args) :])]
        if len(args) > self._num_positional_args or set(names) != set(kwargs):
            return None
        inputs = [*args, *[kwargs[name] for name in names]]
        return inputs if all(isinstance(each, (Tensor, Variable)) for each in inputs) else None


ImportedFunction.__name__ = ImportedFunction.__qualname__ = "ConcreteFunction"


def imported_function(
    graph: Any,
    captures: Sequence[Tensor],
    signature: Signature,
    outputs: Any,
    declared: Sequence[Parameter] = (),
) -> ImportedFunction:
    """`declared` gives the arguments their names and defaults."""
    args, kwargs = signature
    places = [p for p in declared if p.passing == POSITIONAL_OR_KEYWORD][: len(args)]
    places += [
        Parameter(f"args_{i}", POSITIONAL_OR_KEYWORD) for i in range(len(args) - len(places))
    ]
    defaults = {p.name: p.defaults for p in declared}
    parameters = [
        Parameter(p.name, p.passing, p.defaults, type_of(arg)) for p, arg in zip(places, args)
    ] + [
        Parameter(python_name(name), KEYWORD_ONLY, defaults.get(name, ()), type_of(arg))
        for name, arg in kwargs.items()
    ]
    function = native.bind_captures(ImportedFunction, graph, captures)
    function._signature = signature
    function._describe(FunctionType(parameters, type_of(outputs)), outputs)
    if len(function.function_type.flat_outputs) != len(graph.outputs):
        raise ValueError(f"The graph {graph.name} does not have the results that were saved for it")
    return function


def flat_function(graph: Any, outputs: Any = None) -> ImportedFunction:
    """Takes a tensor for each input, and returns a list unless `outputs` has another form."""
    names = [tensor.op.name for tensor in graph.inputs]
    specs = tuple(TensorSpec(t.shape, t.dtype, name) for t, name in zip(graph.inputs, names))
    declared = [Parameter(python_name(name), POSITIONAL_OR_KEYWORD) for name in names]
    outputs = graph.outputs if outputs is None else outputs
    function = imported_function(graph, (), (specs, {}), outputs, declared)
    function._arg_keywords, function._num_positional_args = names, len(names)
    return function
