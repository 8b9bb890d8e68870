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


def add_usual_fix(error: Exception, scope: TracingScope, instance: Any) -> None:
    """For the errors of plain Python whose real cause is the tracing."""
    text = f"{type(error).__name__}: {error}"
    if "RecursionError" in text:
        fix = (
            "Both branches of an `if` on a tensor are traced, so recursion on a tensor never ends. "
            "Use a loop, or recurse on a Python value with a base case."
        )
    elif "'NoneType'" in text and instance is not None and instance() is None:
        fix = "A tf.function does not keep its `self` alive: keep the object in a variable."
    elif ("NoneType" in text or "None cannot" in text) and scope.read_unknown_size:
        fix = "A size that varies is None in x.shape while tracing: use tf.shape(x)[axis]."
    elif "SymbolicTensor" in text and isinstance(error, TypeError):
        fix = (
            "A tensor has no Python value while a tf.function is traced. Use an op (tf.gather, "
            "tf.math, tf.strings.format, tf.print), or pass a Python value in its place."
        )
    else:
        return
    with_fix(error, fix)


def _same(leaf: Any) -> Any:
    return leaf


def _as_outputs(scope: TracingScope, results: Any) -> Any:
    def read(leaf: Any) -> Any:
        # What an update returned is read later, with the other values.
        is_variable = isinstance(leaf, Variable) and type(leaf).__name__ != "_UnreadVariable"
        return convert_to_tensor(leaf) if is_variable else leaf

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
        # The copy has a list in the place of a view.
        assert_same_structure(before, map_structure(_same, after))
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
    if any(type(leaf).__name__ == "EagerTensor" for leaf in flatten(before)):
        raise with_fix(
            AttributeError(f"The tensors in '{name}' cannot become inputs of the graph"),
            f"Pass a list, tuple or dict in place of the {type(after).__name__}.",
        )
