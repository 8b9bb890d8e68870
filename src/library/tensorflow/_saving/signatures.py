"""A model's signatures: graphs from named tensors to named tensors."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._core import CompositeTensor, Tensor, TensorSpec, export
from tensorflow._function.concrete import ConcreteFunction
from tensorflow._function.function_type import KEYWORD_ONLY, Parameter
from tensorflow._function.native import TracingScope
from tensorflow._function.polymorphic import Function
from tensorflow._function.tracing import trace
from tensorflow._saving.imported import ImportedFunction, python_name

DEFAULT_KEY = "serving_default"
INIT_KEY = "__saved_model_init_op"

export("saved_model.DEFAULT_SERVING_SIGNATURE_DEF_KEY")(DEFAULT_KEY)


class _SignatureMap(Mapping[str, ConcreteFunction]):
    __module__ = "tensorflow.python.saved_model.signature_serialization"

    def __init__(self, signatures: dict[str, Any]) -> None:
        self._signatures = signatures

    def __getitem__(self, key: str) -> ConcreteFunction:
        return self._signatures[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._signatures)

    def __len__(self) -> int:
        return len(self._signatures)

    def __repr__(self) -> str:
        return f"_SignatureMap({self._signatures})"

    def _saved_children(self, for_saved_model: bool) -> dict[str, Any]:
        return self._signatures if for_saved_model else {}


def arguments_of(function: ConcreteFunction) -> dict[str, Tensor]:
    """The graph's inputs without its captures, by the names that a flat call gives them."""
    inputs = function.inputs[: len(function.inputs) - len(function.captured_inputs)]
    names = getattr(function, "_arg_keywords", None) or [tensor.op.name for tensor in inputs]
    return dict(zip(names, inputs))


def _only_trace(function: Any) -> ConcreteFunction | None:
    if isinstance(function, Function) and function.input_signature is not None:
        return function.get_concrete_function()
    return function if isinstance(function, ConcreteFunction) else None


def _named_outputs(outputs: Any) -> dict[str, Any]:
    if hasattr(outputs, "_asdict"):
        outputs = outputs._asdict()
    elif not isinstance(outputs, Mapping):
        listed = outputs if isinstance(outputs, Sequence) else [outputs]
        outputs = {f"output_{index}": output for index, output in enumerate(listed)}
    for key, output in outputs.items():
        if isinstance(output, CompositeTensor):
            unsupported(f"a signature that returns a {type(output).__name__}")
        if not isinstance(key, str) or not isinstance(output, (Tensor, TensorSpec)):
            raise with_fix(
                ValueError(f"A signature cannot return {output!r} as its output {key!r}"),
                "Return a tensor, a list of tensors, or a dict from strings to tensors.",
            )
    return dict(outputs)


def _check_signature(function: ConcreteFunction) -> None:
    _named_outputs(function.structured_outputs)
    if any(tensor.dtype.name == "resource" for tensor in arguments_of(function).values()):
        raise ValueError("A function that takes a tf.Variable cannot be a signature")


def default_signature(children: Mapping[str, Any]) -> Any:
    """The one function among the root's children that could be a signature, if there is just one."""
    if "_default_save_signature" in children:
        return children["_default_save_signature"]
    candidates = []
    for function in filter(None, map(_only_trace, children.values())):
        try:
            _check_signature(function)
        except ValueError:
            continue
        if function.outputs:
            candidates.append(function)
    return candidates[0] if len(candidates) == 1 else None


def _with_named_tensors(given: Any) -> ConcreteFunction:
    function = _only_trace(given)
    if function is None:
        raise with_fix(
            ValueError(f"A signature needs one graph, and a {type(given).__name__} names none"),
            "Pass f.get_concrete_function(specs), or a tf.function with an input_signature.",
        )
    _check_signature(function)
    arguments = arguments_of(function)
    specs = {name: TensorSpec(each.shape, each.dtype, name) for name, each in arguments.items()}
    names = sorted(arguments, key=python_name)
    parameters = [Parameter(python_name(name), KEYWORD_ONLY, (), specs[name]) for name in names]
    run = function._call_flat if isinstance(function, ImportedFunction) else function._run_flat

    def body(args: Any, kwargs: dict[str, Any]) -> Any:
        return _named_outputs(run([kwargs[python_name(name)] for name in arguments]))

    name = f"signature_wrapper_{given.__name__}" if given is not function else "signature_wrapper"
    signature: Any = trace(TracingScope(name, False), parameters, body)
    signature._arg_keywords = names
    signature._num_positional_args = 1 if len(arguments) == 1 else 0
    return signature


def signature_map(signatures: Any) -> _SignatureMap:
    """Of what tf.saved_model.save takes: None, one function, or functions by key."""
    if not isinstance(signatures, Mapping):
        signatures = {} if signatures is None else {DEFAULT_KEY: signatures}
    return _SignatureMap({key: _with_named_tensors(each) for key, each in signatures.items()})
