"""Trace types as programs see them. The cache compares them in C++; here they print, make
placeholders, and fit arguments to a signature.
"""

from _weakref import ref
from collections.abc import Iterator, Sequence
from typing import Any, Self

from _tracelab import unsupported
from tensorflow._core import (
    SymbolicTensor,
    Tensor,
    TensorSpec,
    TypeSpec,
    Variable,
    convert_to_tensor,
    export,
)
from tensorflow._function.native import TracingScope


@export("types.experimental.TraceType")
class TraceType:
    placeholder_value: Any

    def __new__(cls, /, *args: Any, **kwargs: Any) -> Self:
        required = "__eq__ __hash__ is_subtype_of most_specific_common_supertype placeholder_value"
        for name in required.split():
            if getattr(cls, name, None) is getattr(object, name, None):
                raise TypeError(f"The trace type {cls.__name__} must define {name}")
        return object.__new__(cls)

    def to_tensors(self, value: Any) -> list[Any]:
        return []

    def from_tensors(self, tensors: Any) -> Any:
        return self.placeholder_value(None)

    def flatten(self) -> list[Any]:
        return []

    def cast(self, value: Any, cast_context: Any) -> Any:
        if value != self.placeholder_value(None):
            raise TypeError(f"{value!r} is not the value that was traced")
        return value


@export("types.experimental.SupportsTracingProtocol")
class SupportsTracingProtocol:
    """A class follows the protocol by defining `__tf_tracing_type__`."""


def custom_type_of(value: Any) -> Any:
    trace_type = value.__tf_tracing_type__(None)
    if not isinstance(trace_type, (TraceType, TypeSpec)):
        raise TypeError(
            f"{type(value).__name__}.__tf_tracing_type__ must return a "
            f"tf.types.experimental.TraceType, not a {type(trace_type).__name__}"
        )
    return trace_type


class PlaceholderContext:
    """Makes what the body gets in place of its arguments, named after the current parameter."""

    def __init__(self, scope: TracingScope) -> None:
        self.scope = scope
        self.name: str | None = None

    def value_for(self, trace_type: Any) -> Any:
        if isinstance(trace_type, TensorSpec):
            return self.scope.placeholder(trace_type, _node_name(trace_type.name or self.name))
        if hasattr(trace_type, "_component_specs"):
            parts = [self.value_for(spec) for spec in trace_type._component_specs]
            return trace_type._from_components(parts)
        return trace_type.placeholder_value(self)


def _node_name(name: str | None) -> str | None:
    is_valid = name and name.isascii() and all(c.isalnum() or c in "_./>-" for c in name)
    return name if is_valid and name and name[0] not in "_/>-" else None


def cast(trace_type: Any, value: Any) -> Any:
    """`value` as the type wants it, or an error that says why it does not fit."""
    if isinstance(trace_type, TensorSpec):
        return _cast_to_tensor(trace_type, value)
    if not hasattr(trace_type, "_component_specs"):
        return trace_type.cast(value, None)
    given = getattr(value, "_type_spec", value)
    if given is not value and type(given) is type(trace_type) and hasattr(given, "element_spec"):
        # TensorFlow checks only the handle: wrong elements fail when they are read.
        return trace_type._from_components(given._to_components(value))
    if not (isinstance(given, TypeSpec) and given.is_subtype_of(trace_type)):  # type: ignore[attr-defined]
        raise TypeError(f"it must fit {trace_type}, but is {given!r}")
    return value


def _cast_to_tensor(spec: TensorSpec, value: Any) -> Any:
    if not isinstance(value, (Tensor, TensorSpec)):
        value = convert_to_tensor(value, spec.dtype)
    if isinstance(value, TensorSpec) and value.name not in (None, spec.name):
        raise TypeError(f"its spec must be named {spec.name!r}, but is named {value.name!r}")
    if value.dtype == spec.dtype:
        if value.shape.is_subtype_of(spec.shape):
            return value
        if isinstance(value, SymbolicTensor) and spec.shape.is_subtype_of(value.shape):
            value.set_shape(spec.shape)
            return value
    raise TypeError(
        f"it must be {spec.dtype.name} of shape {spec.shape}, "
        f"but is {value.dtype.name} of shape {value.shape}"
    )


def tensors_of(trace_type: Any, value: Any) -> list[Any]:
    """The graph's inputs for a value that has been cast. A variable is there itself."""
    if isinstance(trace_type, TensorSpec):
        return [value]
    if hasattr(trace_type, "_component_specs"):
        return list(trace_type._to_components(value))
    return trace_type.to_tensors(value)


def value_from(trace_type: Any, tensors: Iterator[Any]) -> Any:
    """A result of this type, made of the next of the graph's outputs."""
    if isinstance(trace_type, TensorSpec):
        return next(tensors)
    if hasattr(trace_type, "_component_specs"):
        return trace_type._from_components([next(tensors) for _ in trace_type._component_specs])
    return trace_type.from_tensors(tensors)


def flat_specs(trace_type: Any) -> list[Any]:
    if isinstance(trace_type, VariableSpec):
        return [trace_type]
    return list(getattr(trace_type, "_component_specs", None) or trace_type.flatten())


def specs_of(trace_type: Any) -> Any:
    """The structure that the type stands for, with specs in place of tensors."""
    if isinstance(trace_type, Container):
        return trace_type.rebuild([specs_of(each) for each in trace_type.components])
    return trace_type if isinstance(trace_type, TypeSpec) else trace_type.placeholder_value(None)


class _PrintedType(TraceType):
    def is_subtype_of(self, other: Any) -> bool:
        return self == other

    def most_specific_common_supertype(self, others: Sequence[Any]) -> Any:
        return self if all(self == other for other in others) else None

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and repr(other) == repr(self)

    def __hash__(self) -> int:
        return hash(repr(self))


class Literal(_PrintedType):
    def __init__(self, value: Any) -> None:
        self.value = value

    def placeholder_value(self, placeholder_context: Any) -> Any:
        return list(self.value) if isinstance(self.value, range) else self.value

    def cast(self, value: Any, cast_context: Any) -> Any:
        if value == self.value or repr(value) == repr(self.value) == "nan":
            return value
        raise TypeError(f"it is fixed to {self.value!r}, but is {value!r}")

    def __repr__(self) -> str:
        return f"Literal[{self.value!r}]"


class Weakref(_PrintedType):
    def __init__(self, value: object) -> None:
        self._ref = ref(value)

    def placeholder_value(self, placeholder_context: Any) -> Any:
        return self._ref()

    def __repr__(self) -> str:
        return f"Weakref[{self._ref!r}])"


class TensorArrayTraceType(_PrintedType):
    """Keyed by identity. As a result it is only the array's variant tensor, as in TensorFlow."""

    def __init__(self, array: Any) -> None:
        self._array = array

    def placeholder_value(self, placeholder_context: Any) -> Any:
        return self._array

    def from_tensors(self, tensors: Iterator[Any]) -> Any:
        return next(tensors)

    def flatten(self) -> list[Any]:
        return [TensorSpec([], "variant")]

    def __repr__(self) -> str:
        return f"TensorArrayTraceType(value={self._array!r})"


class VariableSpec(TypeSpec):
    def __init__(self, spec: TensorSpec, alias_id: int, variable: Variable) -> None:
        self.shape, self.dtype, self.alias_id = spec.shape, spec.dtype, alias_id
        self.trainable = variable.trainable
        self._variable = ref(variable)

    def placeholder_value(self, context: PlaceholderContext) -> Any:
        """As in TensorFlow, the body sees the very variable of the call that is being traced."""
        variable: Any = self._variable()
        context.scope.variable_placeholder(variable, _node_name(context.name))
        return variable

    def cast(self, value: Any, cast_context: Any) -> Variable:
        if not isinstance(value, Variable):
            raise TypeError(f"it must be a tf.Variable, but is a {type(value).__name__}")
        return value

    def to_tensors(self, value: Variable) -> list[Any]:
        return [(self.alias_id, value)]

    def __repr__(self) -> str:
        return (
            f"VariableSpec(shape={self.shape}, dtype={self.dtype!r}, "
            f"trainable={self.trainable}, alias_id={self.alias_id})"
        )


class Container(_PrintedType):
    """The type of a list or a tuple, and the base of the other containers' types."""

    def __init__(self, example: Any, components: list[Any]) -> None:
        self.cls: Any = list if isinstance(example, list) else tuple
        self.components = components

    def rebuild(self, items: list[Any]) -> Any:
        return self.cls(items)

    def items_of(self, value: Any) -> Any:
        """What `value` holds, in the order of the components; None if it has another structure."""
        fits = isinstance(value, self.cls) and len(value) == len(self.components)
        return value if fits else None

    def input_order(self) -> Sequence[int]:
        return range(len(self.components))

    def placeholder_value(self, placeholder_context: PlaceholderContext) -> Any:
        return self.rebuild([placeholder_context.value_for(each) for each in self.components])

    def cast(self, value: Any, cast_context: Any) -> Any:
        items = self.items_of(value)
        if items is None:
            raise TypeError(f"it must have the structure {self}")
        fitted: list[Any] = []
        try:
            for component, item in zip(self.components, items):
                fitted.append(cast(component, item))
        except (TypeError, ValueError) as error:
            vars(error)["path"] = self.path_step(len(fitted)) + getattr(error, "path", "")
            raise
        return self.rebuild(fitted)

    def path_step(self, index: int) -> str:
        return f"[{index}]"

    def to_tensors(self, value: Any) -> list[Any]:
        items = self.items_of(value)
        return [t for i in self.input_order() for t in tensors_of(self.components[i], items[i])]

    def from_tensors(self, tensors: Iterator[Any]) -> Any:
        items = {i: value_from(self.components[i], tensors) for i in self.input_order()}
        return self.rebuild([items[i] for i in range(len(items))])

    def flatten(self) -> list[Any]:
        return [spec for i in self.input_order() for spec in flat_specs(self.components[i])]

    def is_subtype_of(self, other: Any) -> Any:
        unsupported("comparing the trace types of containers by hand")

    most_specific_common_supertype = is_subtype_of  # type: ignore[assignment]

    def __repr__(self) -> str:
        return f"{self.cls.__name__.title()}[{', '.join(map(repr, self.components))}]"


class NamedTuple(Container):
    def __init__(self, example: Any, components: list[Any]) -> None:
        self.cls, self.keys, self.components = type(example), example._fields, components

    def rebuild(self, items: list[Any]) -> Any:
        return self.cls(*items)

    def items_of(self, value: Any) -> Any:
        fits = set(getattr(value, "_fields", ())) == set(self.keys)
        return [getattr(value, key) for key in self.keys] if fits else None

    def path_step(self, index: int) -> str:
        return f".{self.keys[index]}"

    def __repr__(self) -> str:
        return f"{self.cls.__name__}{[list(pair) for pair in zip(self.keys, self.components)]}"


class Dict(Container):
    def __init__(self, example: Any, components: list[Any]) -> None:
        self.cls = dict if type(example).__name__ == "defaultdict" else type(example)
        self.keys, self.components = list(example), components

    def rebuild(self, items: list[Any]) -> Any:
        return self.cls(list(zip(self.keys, items)))

    def items_of(self, value: Any) -> Any:
        fits = hasattr(value, "keys") and set(value.keys()) == set(self.keys)
        return [value[key] for key in self.keys] if fits else None

    def input_order(self) -> Sequence[int]:
        return sorted(range(len(self.keys)), key=self.keys.__getitem__)

    def path_step(self, index: int) -> str:
        return f"[{self.keys[index]!r}]"

    def __repr__(self) -> str:
        return f"Dict{[list(pair) for pair in zip(self.keys, self.components)]}"


class CustomNest(Container):
    def __init__(self, example: Any, components: list[Any]) -> None:
        self.cls, self.components = type(example), components
        self.metadata = example.__tf_flatten__()[0]

    def rebuild(self, items: list[Any]) -> Any:
        return self.cls.__tf_unflatten__(self.metadata, tuple(items))

    def items_of(self, value: Any) -> Any:
        return value.__tf_flatten__()[1] if isinstance(value, self.cls) else None

    def __repr__(self) -> str:
        parts = f"metadata={self.metadata!r}, components={tuple(self.components)!r}"
        return f"CustomNestTraceType [{parts}]"


def container_type(example: Any, components: list[Any]) -> Container:
    if isinstance(example, (list, tuple)):
        return (NamedTuple if hasattr(example, "_fields") else Container)(example, components)
    return (Dict if hasattr(example, "keys") else CustomNest)(example, components)
