"""One trace: the body runs on placeholders, and what it returns becomes the graph's outputs."""

from collections.abc import Callable
from typing import Any

from _tracelab import with_fix
from tensorflow._core import Variable, convert_to_tensor
from tensorflow._function.concrete import ConcreteFunction
from tensorflow._function.function_type import FunctionType, Parameter
from tensorflow._function.native import TracingScope, type_of
from tensorflow._function.trace_types import PlaceholderContext
from tensorflow._nest import assert_same_structure, flatten, map_structure

type Body = Callable[[tuple[Any, ...], dict[str, Any]], Any]


def trace(scope: TracingScope, parameters: list[Parameter], body: Body) -> ConcreteFunction:
    """Builds the graph of `scope`, which has just begun, and ends it."""
    with scope:
        context = PlaceholderContext(scope)
        arguments = {}
        for parameter in parameters:
            context.name = parameter.name
            arguments[parameter.name] = context.value_for(parameter.type_constraint)
        args, kwargs = FunctionType(parameters)._as_call(arguments)
        scope.declare_arguments((args, kwargs))
        untouched = {name: map_structure(_same, value) for name, value in arguments.items()}

        outputs = _as_outputs(scope, body(args, kwargs))
        for name, value in arguments.items():
            _check_unchanged(name, untouched[name], value)
        concrete = scope.finish(ConcreteFunction)
    concrete._describe(FunctionType(parameters, type_of(outputs)), outputs)
    return concrete


def _same(leaf: Any) -> Any:
    return leaf


def _as_outputs(scope: TracingScope, results: Any) -> Any:
    def read(leaf: Any) -> Any:
        return convert_to_tensor(leaf) if isinstance(leaf, Variable) else leaf

    def output(leaf: Any) -> Any:
        if hasattr(type(leaf), "_with_flow"):
            return leaf._with_flow(scope.add_result(leaf.flow))
        return None if leaf is None else scope.add_result(_result_tensor(leaf))

    return map_structure(output, map_structure(read, results), expand_composites=True)


def _result_tensor(leaf: Any) -> Any:
    try:
        return convert_to_tensor(leaf)
    except (TypeError, ValueError):
        raise with_fix(
            TypeError(f"A tf.function cannot return a {type(leaf).__name__}: it is no tensor"),
            "Return tensors, values that convert to tensors, None, or lists, tuples and dicts of "
            "these. An op such as tf.print runs without being returned.",
        ) from None


def _check_unchanged(name: str, before: Any, after: Any) -> None:
    try:
        assert_same_structure(before, after)
        is_same = all(old is new for old, new in zip(flatten(before), flatten(after)))
    except (TypeError, ValueError):
        is_same = False
    if not is_same:
        raise with_fix(
            ValueError(
                f"The function changed its argument '{name}', which is only a copy made for "
                "tracing: the caller would never see the change"
            ),
            "Make a new list or dict, and return it.",
        )
