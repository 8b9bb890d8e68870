"""tf.function: what happens when a call finds no trace in the cache."""

from _weakref import ref
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._autograph.api import call_converted, call_unconverted
from tensorflow._core import CompositeTensor, export
from tensorflow._function import native
from tensorflow._function.concrete import ConcreteFunction
from tensorflow._function.function_type import (
    FunctionType,
    Parameter,
    constrained,
    signature_of,
    without_first,
)
from tensorflow._function.native import Dispatcher, PendingCall, TracingScope
from tensorflow._function.trace_types import specs_of
from tensorflow._function.tracing import add_usual_fix, trace


class Options:
    def __init__(self, input_signature: Any, reduce_retracing: Any, jit_compile: Any) -> None:
        self.input_signature = input_signature
        self.reduce_retracing = reduce_retracing
        self.jit_compile = jit_compile
        self.autograph = True
        self.autograph_features: Any = None

    def overridden(self, name: str) -> "Options":
        """With the input_signature that the embedder wants to try, if there is one."""
        source = native.forced_input_signature(name)
        if source is None:
            return self
        options = Options(None, None, None)
        signature = eval(source, {"tf": __import__("tensorflow")})
        vars(options).update(vars(self), input_signature=signature)
        return options


@export("types.experimental.PolymorphicFunction", "types.experimental.GenericFunction")
class Function(Dispatcher):
    __module__ = "tensorflow.python.eager.polymorphic_function.polymorphic_function"
    __lacks__ = "experimental_get_compiler_ir function_spec get_initialization_function"

    def __init__(self, function: Any, options: Options, instance: Any = None) -> None:
        """With `instance`, a weak reference, it is that object's own copy of a method."""
        self.name = getattr(function, "__name__", "function")
        for attribute in ("__name__", "__qualname__", "__module__", "__doc__"):
            if hasattr(function, attribute):
                setattr(self, attribute, getattr(function, attribute))
        self.__doc__ = self.__doc__ or ""
        self._function, self._options, self._instance = function, options, instance
        self._parameters, self._definition = signature_of(function)
        if instance is not None:
            self._parameters = without_first(self._parameters)
        signature = options.input_signature
        typed = self._parameters if signature is None else constrained(self._parameters, signature)
        self.function_type = FunctionType(typed)
        self._configure(
            self.name,
            self._parameters,
            self._definition,
            options.reduce_retracing,
            signature is not None,
        )
        self._has_begun = self._has_created_variables = False
        self._equal_instances: dict[Any, Function] = {}

    @property
    def python_function(self) -> Any:
        if self._instance is None:
            return self._function
        instance = self._instance()
        return _bound(self._function, instance)

    __wrapped__ = python_function

    @property
    def input_signature(self) -> tuple[Any, ...] | None:
        if self._options.input_signature is None:
            return None if self.function_type.parameters else ()
        return tuple(self._options.input_signature)

    def experimental_get_tracing_count(self) -> int:
        return len(self._traces())

    _get_tracing_count = experimental_get_tracing_count

    def _list_all_concrete_functions(self) -> list[ConcreteFunction]:
        if self.input_signature is not None:
            self.get_concrete_function()
        return self._traces()

    def pretty_printed_concrete_signatures(self, verbose: bool = True) -> str:
        texts = [c.pretty_printed_signature(verbose) for c in self._list_all_concrete_functions()]
        return ("\n\n" if verbose else "\n").join(texts)

    def get_concrete_function(self, /, *args: Any, **kwargs: Any) -> ConcreteFunction:
        if self._options.input_signature is None:
            key = self._bind(*args, **kwargs)
        else:
            key = self._signature_key(args or (() if kwargs else self.input_signature), kwargs)[0]
        concrete = self._lookup(key)
        if concrete is not None:
            return concrete
        is_first = not self._has_begun
        concrete, scope = self._trace(key)
        if not scope.created_variable:
            return concrete
        if not is_first:
            raise _late_variable_error(self.name, scope)
        if scope.initializes_variables:
            raise with_fix(
                UnliftableError("A variable's initial value depends on an argument's value"),
                "Call the function once with real tensors, or create the variable outside it.",
            )
        return self._trace(key)[0]

    def _call_after_miss(self, /, *args: Any, **kwargs: Any) -> Any:
        if self._options.input_signature is None:
            key = call = self._bind(*args, **kwargs)
        else:
            key, call = self._signature_key(args, kwargs)
            concrete = self._lookup(key)
            if concrete is not None:
                return concrete._run(call, False)
        is_first = not self._has_begun
        concrete, scope = self._trace(key)
        if scope.created_variable and not is_first:
            concrete._run(call, True)
            raise _late_variable_error(self.name, scope)
        if scope.created_variable:
            second = self._trace(key)[0]
            concrete = concrete if scope.initializes_variables else second
        return concrete._run(call, True)

    def _signature_key(
        self, args: Any, kwargs: Mapping[str, Any]
    ) -> tuple[PendingCall, PendingCall]:
        """What the input_signature makes of a call: the key of its trace, and its converted self."""
        values = self.function_type._cast_arguments(args, kwargs)
        args, kwargs = self.function_type._as_call(values)
        call = self._bind(*args, **kwargs)
        for name, parameter in self.function_type.parameters.items():
            if parameter.type_constraint is not None:
                values[name] = specs_of(parameter.type_constraint)
        args, kwargs = self.function_type._as_call(values)
        return self._bind(*args, **kwargs), call

    def _trace(self, key: PendingCall) -> tuple[ConcreteFunction, TracingScope]:
        typed = [Parameter(n, passing, (), t) for n, passing, t in self._parameters_to_trace(key)]
        self._has_begun = True
        scope = TracingScope(self.name, not self._has_created_variables)
        try:
            concrete = trace(scope, typed, self._run_body)
            if self._options.jit_compile:
                from tensorflow._function.xla import check_same_without_xla

                check_same_without_xla(concrete.graph, is_first=not self._traces())
            self._insert(key, concrete, str(concrete.function_type.output))
        except Exception as error:
            add_usual_fix(error, scope, self._instance)
            raise
        finally:
            # TensorFlow keeps apart the traces that were allowed to create variables.
            if scope.created_variable:
                self._has_created_variables = True
                self._retire_traces()
        return concrete, scope

    def _run_body(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        if self._instance is not None:
            args = (self._instance(), *args)
        if not self._options.autograph:
            return call_unconverted(self._function, args, kwargs)
        return call_converted(self._function, args, kwargs, self._options.autograph_features)

    def _for_instance(self, instance: Any, by_identity: dict[int, Any], identity: int) -> Any:
        """Instances that are equal share one function, which runs on the first of them."""
        if isinstance(instance, CompositeTensor):
            return _bound(self, instance)
        by_equality = self._equal_instances

        def forget(reference: Any) -> None:
            del by_equality[reference], by_identity[identity]

        method = by_equality.get(ref(instance))
        if method is None:
            method = Function(self._function, self._options, ref(instance))
            by_equality[ref(instance, forget)] = by_identity[identity] = method
        return method


class UnliftableError(Exception):
    __module__ = "tensorflow.python.ops.op_selector"


def _bound(function: Any, instance: Any) -> Any:
    method_type: Any = type(Options.__init__.__get__(Options))
    return method_type(function, instance)


def _late_variable_error(name: str, scope: TracingScope) -> Exception:
    return with_fix(
        ValueError(
            f"`{name}` was traced again, and created {scope.created_variable}. A tf.function may "
            "create variables only in its first trace"
        ),
        "Create the variable outside the function, or in the object's __init__. Build models and "
        "optimizers before the first call.",
    )


@export("function")
def function(
    func: Any = None,
    input_signature: Any = None,
    autograph: bool = True,
    jit_compile: bool | None = None,
    reduce_retracing: bool = False,
    experimental_implements: Any = None,
    experimental_autograph_options: Any = None,
    experimental_attributes: Any = None,
    experimental_relax_shapes: bool | None = None,
    experimental_compile: bool | None = None,
    experimental_follow_type_hints: bool | None = None,
) -> Any:
    if experimental_implements is not None or experimental_attributes is not None:
        unsupported("tf.function's experimental_implements and experimental_attributes")
    options = Options(
        input_signature,
        reduce_retracing or experimental_relax_shapes,
        jit_compile or experimental_compile,
    )
    options.autograph, options.autograph_features = autograph, experimental_autograph_options

    def decorated(inner_function: Callable[..., Any]) -> Function:
        if not callable(inner_function):
            raise TypeError(f"tf.function needs a function, not a {type(inner_function).__name__}")
        return Function(inner_function, options.overridden(getattr(inner_function, "__name__", "")))

    return decorated if func is None else decorated(func)


@export("inside_function")
def inside_function() -> bool:
    return native.is_tracing()


@export("config.run_functions_eagerly", "config.experimental_run_functions_eagerly")
def run_functions_eagerly(run_eagerly: bool) -> None:
    native.set_functions_run_eagerly(run_eagerly)


@export("config.functions_run_eagerly", "config.experimental_functions_run_eagerly")
def functions_run_eagerly() -> bool:
    return native.functions_run_eagerly()
