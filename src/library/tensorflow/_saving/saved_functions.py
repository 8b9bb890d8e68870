"""Which tf.functions and traces of an object are saved, and what a SavedModel says of each."""

from typing import Any

from _tracelab import is_library
from tensorflow._core import Tensor, TensorSpec
from tensorflow._function.concrete import ConcreteFunction, UnknownArgument
from tensorflow._function.function_type import Parameter
from tensorflow._function.polymorphic import Function
from tensorflow._function.trace_types import VariableSpec
from tensorflow._nest import flatten, leaf_paths, pack_sequence_as
from tensorflow._saving.function_specs import function_spec
from tensorflow._saving.objects import members_of
from tensorflow._saving.restored_function import RestoredFunction
from tensorflow._saving.signatures import arguments_of
from tensorflow._saving.structures import encode


def functions_of(owner: Any) -> dict[str, Any]:
    """Its attributes, methods or items that are tf.functions or concrete functions."""
    if isinstance(owner, (list, tuple, dict)):
        members = dict(members_of(owner))
    else:
        members = {name: _attribute(owner, name) for name in dir(owner)}
    return {k: v for k, v in members.items() if isinstance(v, (Function, ConcreteFunction))}


def _attribute(owner: Any, name: str) -> Any:
    """Of the library's own members, none is a tf.function, and some are refused."""
    if name in vars(owner):
        return vars(owner)[name]
    declared = next((vars(cls)[name] for cls in type(owner).__mro__ if name in vars(cls)), None)
    if isinstance(declared, property) and not is_library(declared.fget):
        try:
            return getattr(owner, name)
        except Exception:  # noqa: BLE001
            return None
    return getattr(owner, name) if isinstance(declared, Function) else declared


def traces_of(function: Any) -> list[ConcreteFunction]:
    """Traces it if it has an input_signature. A trace for a Python object cannot be saved."""
    if isinstance(function, ConcreteFunction):
        return [function]
    if isinstance(function, RestoredFunction):
        return list(function.concrete_functions)
    if function.input_signature is not None:
        return [function.get_concrete_function()]
    found = {}
    for trace in function._list_all_concrete_functions():
        args, kwargs = signature = trace.structured_input_signature
        kinds = set(map(type, flatten(signature)))
        if UnknownArgument not in kinds:
            # As TensorFlow does, which traces once more since these specs have names.
            again = (
                trace if VariableSpec in kinds else function.get_concrete_function(*args, **kwargs)
            )
            found[repr(signature)] = again
    return list(found.values())


def function_fields(function: Any, trace_names: list[str]) -> dict[str, Any]:
    """Those of its SavedObject."""
    parameters = function.function_type.parameters.values()
    if isinstance(function, Function):
        spec = function_spec(parameters, function.input_signature)
        return {"function": {"concrete_functions": trace_names, "function_spec": spec}}
    keywords = list(arguments_of(function))
    fields = {
        "concrete_function_name": function.name.decode(),
        "argument_keywords": keywords,
        "allowed_positional_arguments": getattr(function, "_num_positional_args", len(keywords)),
        "function_spec": function_spec(Parameter(p.name, p.passing) for p in parameters),
    }
    return {"bare_concrete_function": fields}


def _output_spec(output: Any, path: tuple[Any, ...]) -> Any:
    if not isinstance(output, Tensor):
        return output
    name = "".join(c if c.isalnum() else "_" for c in "_".join(map(str, path)).lower())
    if not name[:1].isalpha():
        name = f"tensor_{name}" if name else "unknown"
    return TensorSpec(output.shape, output.dtype, name)


def trace_fields(trace: ConcreteFunction, bound_inputs: list[int]) -> dict[str, Any]:
    """Those of its SavedConcreteFunction."""
    outputs = trace.structured_outputs
    specs = [*map(_output_spec, flatten(outputs), leaf_paths(outputs))]
    return {
        "bound_inputs": bound_inputs,
        "canonicalized_input_signature": encode(trace.structured_input_signature),
        "output_signature": encode(pack_sequence_as(outputs, specs)),
    }
