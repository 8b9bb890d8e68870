"""One traced graph as a callable."""

from collections.abc import Mapping, Sequence
from typing import Any

from tensorflow._core import (
    CompositeTensor,
    DType,
    Tensor,
    TensorShape,
    TensorSpec,
    TypeSpec,
    Variable,
    export,
)
from tensorflow._function.function_type import FunctionType
from tensorflow._function.native import CompiledTrace
from tensorflow._function.trace_types import specs_of, tensors_of, value_from
from tensorflow._nest import flatten, leaf_paths, map_structure, pack_sequence_as


class UnknownArgument:
    """Stands in a structured signature for an argument that has no spec."""

    __module__ = "tensorflow.python.framework.func_graph"


@export("types.experimental.AtomicFunction")
class AtomicFunction:
    """The graph of a concrete function, without its captured values."""

    __module__ = "tensorflow.python.eager.polymorphic_function.atomic_function"
    __lacks__ = "attributes call_flat call_options call_with_captures children graph_debug_info"

    def __init__(self, concrete: "ConcreteFunction") -> None:
        self._concrete = concrete
        self.name, self.graph = concrete.name, concrete.graph
        self.function_type, self.definition = concrete.function_type, concrete.function_def

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        if self.function_type.captures:
            raise ValueError("This function has captures: call its ConcreteFunction instead")
        return self._concrete(*args, **kwargs)

    def __str__(self) -> str:
        return f"<AtomicFunction> {self.name.decode()}{self.function_type}"


@export("types.experimental.ConcreteFunction")
class ConcreteFunction(CompiledTrace):
    __module__ = "tensorflow.python.eager.polymorphic_function.concrete_function"
    __lacks__ = (
        "add_gradient_functions_to_graph add_to_graph from_func_graph "
        "replace_capture_with_deferred_capture set_external_captures set_variables"
    )
    _known_graph: Any = None

    def _describe(self, function_type: FunctionType, outputs: Any) -> None:
        self.function_type = function_type
        self.structured_outputs = outputs
        for tensor in self.captured_inputs:
            function_type.captures[id(tensor)] = TensorSpec(tensor.shape, tensor.dtype)
        if _is_plain(outputs):
            self._set_layout(self._pack(range(len(flatten(outputs)))))

    def _pack(self, results: Sequence[Any]) -> Any:
        return value_from(self.function_type.output, iter(results))

    def _convert_and_call(self, /, *args: Any, **kwargs: Any) -> Any:
        try:
            inputs = self._structured_inputs(args, kwargs)
        except TypeError:
            flat = self._flat_inputs(args, kwargs)
            if flat is None:
                raise
            inputs = flat
        return self._run_flat(inputs)

    def _structured_inputs(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> list[Any]:
        values = self.function_type._cast_arguments(args, kwargs)
        inputs, aliases = [], set()
        for p in self.function_type._in_input_order():
            for tensor in tensors_of(p.type_constraint, values[p.name]):
                if not isinstance(tensor, tuple):
                    inputs.append(tensor)
                elif tensor[0] not in aliases:
                    aliases.add(tensor[0])
                    inputs.append(tensor[1])
        return inputs

    def _flat_inputs(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> list[Any] | None:
        """A tensor for each placeholder, by position or by its name. No shape is checked."""
        placeholders = self.inputs[: len(self.inputs) - len(self.captured_inputs)]
        names = [placeholder.op.name for placeholder in placeholders[len(args) :]]
        if len(args) > len(placeholders) or set(names) != set(kwargs):
            return None
        inputs = [*args, *[kwargs[name] for name in names]]
        return inputs if all(isinstance(each, (Tensor, Variable)) for each in inputs) else None

    @property
    def graph(self) -> Any:
        if self._known_graph is None:
            graph = self._known_graph = self._graph()
            graph.external_captures = self.captured_inputs
            graph.structured_outputs = self.structured_outputs
            graph.structured_input_signature = self.structured_input_signature
        return self._known_graph

    @property
    def name(self) -> bytes:
        return self.graph._function_name.encode()

    @property
    def inputs(self) -> list[Tensor]:
        return self.graph.inputs

    @property
    def outputs(self) -> list[Tensor]:
        return self.graph.outputs

    @property
    def variables(self) -> tuple[Variable, ...]:
        return self.graph.variables

    @property
    def trainable_variables(self) -> tuple[Variable, ...]:
        return self.graph.trainable_variables

    @property
    def function_def(self) -> Any:
        return self.graph._function_def()

    @property
    def inference_fn(self) -> AtomicFunction:
        return AtomicFunction(self)

    @property
    def output_dtypes(self) -> Any:
        return map_structure(lambda output: getattr(output, "dtype", None), self._components())

    @property
    def output_shapes(self) -> Any:
        unknown = TensorShape(None)
        return map_structure(lambda output: getattr(output, "shape", unknown), self._components())

    def _components(self) -> Any:
        def opened(output: Any) -> Any:
            if not isinstance(output, CompositeTensor):
                return output
            parts = flatten(output, expand_composites=True)
            return parts[0] if len(parts) == 1 else tuple(parts)

        return map_structure(opened, self.structured_outputs)

    @property
    def structured_input_signature(self) -> tuple[tuple[Any, ...], dict[str, Any]]:
        signature = {}
        for name, parameter in self.function_type.parameters.items():
            specs = specs_of(parameter.type_constraint)
            leaves = map(_signature_leaf, flatten(specs), leaf_paths(specs, (name,)))
            signature[name] = pack_sequence_as(specs, list(leaves))
        return self.function_type._as_call(signature)

    def pretty_printed_signature(self, verbose: bool = True) -> str:
        return repr(self.function_type) if verbose else str(self.function_type)

    def __repr__(self) -> str:
        return f"<ConcreteFunction {self.function_type} at 0x{id(self):X}>"

    def __str__(self) -> str:
        return f"ConcreteFunction {self.function_type!r}"


def _is_plain(outputs: Any) -> bool:
    if type(outputs) in (list, tuple, dict):
        return all(map(_is_plain, outputs.values() if type(outputs) is dict else outputs))
    return outputs is None or isinstance(outputs, Tensor)


def _signature_leaf(leaf: Any, path: tuple[Any, ...]) -> Any:
    if isinstance(leaf, TensorSpec):
        name = leaf.name
        if name in (None, path[0]):
            name = "".join(c if c.isalnum() else "_" for c in "_".join(map(str, path)).lower())
            name = name if name[0].isalpha() else f"tensor_{name}"
        return TensorSpec(leaf.shape, leaf.dtype, name)
    is_known = leaf is None or isinstance(leaf, (int, float, str, DType, TypeSpec))
    return leaf if is_known else UnknownArgument()
