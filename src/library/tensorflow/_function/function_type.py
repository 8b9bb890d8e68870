"""Signatures: those of Python callables, and the typed ones of traces."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from _tracelab import with_fix
from tensorflow._core import TensorSpec, export
from tensorflow._function.native import Dispatcher, declared_parameters, type_of
from tensorflow._function.trace_types import cast, flat_specs
from tensorflow._nest import flatten

POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = range(5)
_KIND_NAMES = "POSITIONAL_ONLY POSITIONAL_OR_KEYWORD VAR_POSITIONAL KEYWORD_ONLY VAR_KEYWORD"


class Parameter:
    __lacks__ = "annotation default empty is_subtype_of most_specific_common_supertype replace"

    def __init__(
        self, name: str, passing: int, defaults: tuple[Any, ...] = (), type_constraint: Any = None
    ) -> None:
        self.name, self.passing, self.type_constraint = name, passing, type_constraint
        # Its default, or nothing.
        self.defaults = defaults

    @property
    def kind(self) -> Any:
        import inspect

        return getattr(inspect.Parameter, self._kind_name)

    @property
    def _kind_name(self) -> str:
        return _KIND_NAMES.split()[self.passing]

    @property
    def optional(self) -> bool:
        return bool(self.defaults)

    def __repr__(self) -> str:
        return (
            f"Parameter(name={self.name}, kind={self._kind_name}, optional={self.optional}, "
            f"type_constraint={self.type_constraint!r})"
        )

    def __str__(self) -> str:
        text = {VAR_POSITIONAL: "*", VAR_KEYWORD: "**"}.get(self.passing, "") + self.name
        equals = "="
        if self.type_constraint is not None:
            text, equals = f"{text}: {self.type_constraint!r}", " = "
        return f"{text}{equals}<captured_default_value>" if self.defaults else text


@export("types.experimental.FunctionType")
class FunctionType:
    __lacks__ = (
        "bind bind_partial bind_with_defaults flat_captures from_callable "
        "is_supertype_of most_specific_common_subtype pack_output placeholder_arguments replace "
        "to_proto unpack_captures unpack_inputs empty from_proto get_default_values"
    )

    def __init__(self, parameters: Iterable[Parameter], output: Any = None) -> None:
        self.parameters = {parameter.name: parameter for parameter in parameters}
        self.output = self.return_annotation = output
        self.captures: dict[int, Any] = {}

    @property
    def flat_inputs(self) -> list[Any]:
        return [spec for p in self._in_input_order() for spec in flat_specs(p.type_constraint)]

    @property
    def flat_outputs(self) -> list[Any]:
        return flat_specs(self.output)

    def _in_input_order(self) -> list[Parameter]:
        return sorted(self.parameters.values(), key=lambda p: p.name * (p.passing == KEYWORD_ONLY))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FunctionType) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[Any, ...]:
        return *map(repr, self.parameters.values()), *self.captures

    def __repr__(self) -> str:
        parameters = self.parameters.values()
        inputs = [f"  {p.name} ({p._kind_name}): {p.type_constraint}" for p in parameters]
        captures = [f"  {key}: {spec}" for key, spec in self.captures.items()] or ["  None"]
        output = ["Output Type:", f"  {self.output}"]
        return "\n".join(["Input Parameters:", *inputs, *output, "Captures:", *captures])

    def __str__(self) -> str:
        parts = []
        previous = POSITIONAL_OR_KEYWORD
        for parameter in self.parameters.values():
            if previous == POSITIONAL_ONLY != parameter.passing:
                parts.append("/")
            if previous < VAR_POSITIONAL and parameter.passing == KEYWORD_ONLY:
                parts.append("*")
            parts.append(str(parameter))
            previous = parameter.passing
        if previous == POSITIONAL_ONLY:
            parts.append("/")
        return f"({', '.join(parts)})" + ("" if self.output is None else f" -> {self.output!r}")

    def _cast_arguments(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> dict[str, Any]:
        """A value for each parameter, fitted to its type. Every failure is a TypeError."""
        places = [name for name, p in self.parameters.items() if p.passing < KEYWORD_ONLY]
        if len(args) > len(places):
            raise TypeError(f"The signature takes {len(places)} arguments, but got {len(args)}")
        given = dict(zip(places, args))
        for name, value in kwargs.items():
            parameter = self.parameters.get(name)
            if parameter is None or parameter.passing == POSITIONAL_ONLY or name in given:
                raise TypeError(f"The signature has no place for the keyword argument '{name}'")
            given[name] = value
        return {name: _cast_argument(p, given) for name, p in self.parameters.items()}

    def _as_call(self, values: Mapping[str, Any]) -> tuple[tuple[Any, ...], dict[str, Any]]:
        keywords = {n: values[n] for n, p in self.parameters.items() if p.passing == KEYWORD_ONLY}
        return tuple(value for name, value in values.items() if name not in keywords), keywords


def _cast_argument(parameter: Parameter, given: Mapping[str, Any]) -> Any:
    if parameter.name not in given and not parameter.defaults:
        raise TypeError(f"The argument '{parameter.name}' is missing")
    value = given[parameter.name] if parameter.name in given else parameter.defaults[0]
    if parameter.type_constraint is None:
        return value
    try:
        return cast(parameter.type_constraint, value)
    except Exception as error:  # noqa: BLE001
        path = parameter.name + getattr(error, "path", "")
        raise with_fix(
            TypeError(f"The argument `{path}` does not fit the signature: {error}"),
            "Tensors are never cast or reshaped to fit: use tf.cast or tf.reshape before the "
            "call, or widen the spec with None.",
        ) from None


def signature_of(function: Any) -> tuple[list[Parameter], Any]:
    """The parameters, as inspect.signature finds them, and the function that declares them."""
    if isinstance(function, Dispatcher):
        return function._parameters, function._definition  # type: ignore[attr-defined]
    if hasattr(function, "__func__") and hasattr(function, "__self__"):
        parameters, definition = signature_of(function.__func__)
        return without_first(parameters), definition
    if hasattr(function, "__wrapped__"):
        return signature_of(function.__wrapped__)
    declared = declared_parameters(function)
    if declared is not None:
        return [Parameter(*each) for each in declared], function
    if type(function).__name__ == "partial":
        return _signature_of_partial(function)
    method = function.__init__ if isinstance(function, type) else type(function).__call__  # type: ignore[misc]
    if isinstance(method, Dispatcher) or declared_parameters(method) is not None:
        parameters, definition = signature_of(method)
        return without_first(parameters), definition
    return [Parameter("args", VAR_POSITIONAL), Parameter("kwargs", VAR_KEYWORD)], None


def without_first(parameters: list[Parameter]) -> list[Parameter]:
    return parameters[1:] if parameters and parameters[0].passing < VAR_POSITIONAL else parameters


def _signature_of_partial(partial: Any) -> tuple[list[Parameter], Any]:
    parameters, definition = signature_of(partial.func)
    for _ in partial.args:
        parameters = without_first(parameters)
    remaining = []
    by_keyword = False
    for p in parameters:
        is_given = p.name in partial.keywords
        by_keyword = by_keyword or (is_given and p.passing == POSITIONAL_OR_KEYWORD)
        if not (by_keyword and p.passing == VAR_POSITIONAL):
            passing = max(p.passing, KEYWORD_ONLY) if by_keyword else p.passing
            defaults = (partial.keywords[p.name],) if is_given else p.defaults
            remaining.append(Parameter(p.name, passing, defaults))
    return remaining, definition


def constrained(parameters: list[Parameter], input_signature: Any) -> list[Parameter]:
    """The parameters, each with its part of the input_signature or else its default's type."""
    if not isinstance(input_signature, (list, tuple)) or not all(
        isinstance(leaf, TensorSpec) for leaf in flatten(input_signature, expand_composites=True)
    ):
        raise with_fix(
            TypeError("An input_signature must be a list or tuple of specs, one per parameter"),
            "Write input_signature=[tf.TensorSpec(shape, dtype), ...].",
        )
    types = [type_of(specs) for specs in input_signature]
    has_rest = any(p.passing == VAR_POSITIONAL for p in parameters)
    result = []
    for p in parameters:
        passing = POSITIONAL_ONLY if has_rest and p.passing < VAR_POSITIONAL else p.passing
        if p.name == "self":
            result.append(Parameter(p.name, passing, p.defaults))
        elif p.passing == VAR_POSITIONAL:
            result += [
                Parameter(f"{p.name}_{i}", POSITIONAL_ONLY, (), t) for i, t in enumerate(types)
            ]
            types = []
        elif p.passing != VAR_KEYWORD:
            if not p.defaults and (not types or passing == KEYWORD_ONLY):
                raise TypeError(f"The input_signature does not cover the parameter '{p.name}'")
            trace_type = types.pop(0) if types else type_of(p.defaults[0])
            result.append(Parameter(p.name, passing, p.defaults, trace_type))
    if types:
        raise TypeError("The input_signature has more specs than the function has parameters")
    return result
