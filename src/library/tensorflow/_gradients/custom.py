"""tf.custom_gradient and its kin."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

from tensorflow import _nest as nest
from tensorflow._core import convert_to_tensor, executing_eagerly, export, exported
from tensorflow._gradients import autodiff
from tensorflow._gradients.exchange import to_flat


def _takes_variables(function: Callable[..., Any]) -> bool:
    parameters = inspect.signature(function).parameters.values()
    return any(p.name == "variables" or p.kind is p.VAR_KEYWORD for p in parameters)


def _call_with_gradient(
    function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> Any:
    if kwargs and not executing_eagerly():
        raise ValueError("In a graph, a tf.custom_gradient function takes no keyword arguments")
    given = nest.flatten(args)
    inputs = [convert_to_tensor(value) for value in given]
    if not executing_eagerly():
        args = nest.pack_sequence_as(args, inputs)

    watcher = autodiff.Tape(False, True)
    watcher.start()
    try:
        result, gradient = function(*args, **kwargs)
    finally:
        watcher.stop()
    if not executing_eagerly():
        # TensorFlow's search for variables leaves these nodes, which later ones' names count.
        nest.map_structure(exported("identity"), result)
    passed = given + nest.flatten(kwargs)
    variables = [v for v in watcher.watched_variables() if all(v is not x for x in passed)]
    if variables and not _takes_variables(gradient):
        raise TypeError(
            "The function reads variables, so its gradient must take the keyword `variables` "
            "and return (gradients for the inputs, gradients for the variables)"
        )

    def backward(*upstreams: Any) -> list[Any]:
        structured = nest.pack_sequence_as(result, upstreams)
        arguments = structured if isinstance(structured, list | tuple) else [structured]
        if variables:
            of_inputs, of_variables = gradient(*arguments, variables=variables)
        else:
            of_inputs, of_variables = gradient(*arguments), []
        flat = nest.flatten(of_inputs)
        if len(flat) != len(inputs) or len(of_variables) != len(variables):
            raise ValueError(
                f"The gradient must return one value for each of {len(inputs)} inputs and "
                f"{len(variables)} variables, not {len(flat)} and {len(of_variables)}"
            )
        return [to_flat(value) for value in [*flat, *of_variables]]

    sources: list[Any] = [*inputs, *variables]
    results = autodiff.with_gradient(nest.flatten(result), sources, backward)
    return nest.pack_sequence_as(result, results)


class _CustomGradientFunction:
    """Not a plain function: as a method, it must not count `self` among its inputs."""

    def __init__(self, function: Any) -> None:
        functools.update_wrapper(self, function)
        self._function = function

    def __get__(self, instance: object, owner: type | None = None) -> "_CustomGradientFunction":
        return _CustomGradientFunction(self._function.__get__(instance, owner))

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return _call_with_gradient(self._function, args, kwargs)


@export("custom_gradient")
def custom_gradient(f: Callable[..., Any] | None = None) -> Any:
    return _CustomGradientFunction if f is None else _CustomGradientFunction(f)


@export("recompute_grad")
def recompute_grad(f: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(f)
    def forgetful(*args: Any) -> Any:
        def gradient(*upstreams: Any, variables: list[Any] | None = None) -> Any:
            inputs = nest.map_structure(convert_to_tensor, args)
            with exported("GradientTape")() as tape:
                tape.watch([inputs, variables or []])
                result = f(*inputs)
            found = tape.gradient(result, [inputs, variables or []], upstreams, "zero")
            return found if variables else found[0]

        return f(*args), gradient

    return custom_gradient(forgetful)


@export("grad_pass_through")
def grad_pass_through(f: Callable[..., Any]) -> Callable[..., Any]:
    def passing(*args: Any) -> Any:
        def gradient(*upstreams: Any, variables: list[Any] | None = None) -> Any:
            return upstreams if variables is None else (upstreams, [None] * len(variables))

        return f(*args), gradient

    return custom_gradient(passing)
