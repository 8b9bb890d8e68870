"""`tf.autograph`."""

from collections.abc import Callable
from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._autograph.api import call_unconverted
from tensorflow._autograph.conversion import (
    RECURSIVE,
    USER_REQUESTED,
    autograph_artifact,
    convert_strictly,
    inherit_trail,
)
from tensorflow._autograph.scopes import feature_flags
from tensorflow._core import export


class ConversionError(Exception):
    pass


def _convert(entity: Any, recursive: bool, features: Any) -> tuple[Callable[..., Any], str]:
    function = getattr(entity, "__func__", entity)
    if type(function) is not type(_convert):
        raise with_fix(
            ConversionError(f"AutoGraph converts Python functions, not a {type(entity).__name__}"),
            "For a tf.function, pass its .python_function.",
        )
    options = USER_REQUESTED | (RECURSIVE if recursive else 0) | feature_flags(features)
    try:
        return convert_strictly(function, options)
    except NotImplementedError as error:
        raise inherit_trail(ConversionError(str(error)), error) from None


@export("autograph.to_graph")
def to_graph(
    entity: Any, recursive: bool = True, experimental_optional_features: Any = None
) -> Callable[..., Any]:
    return autograph_artifact(_convert(entity, recursive, experimental_optional_features)[0])


@export("autograph.to_code")
def to_code(entity: Any, recursive: bool = True, experimental_optional_features: Any = None) -> str:
    return _convert(entity, recursive, experimental_optional_features)[1]


@export("autograph.experimental.do_not_convert")
def do_not_convert(func: Any = None) -> Any:
    import functools

    if func is None:
        return do_not_convert

    @functools.wraps(func)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        return call_unconverted(func, args, kwargs)

    return wrapper


@export("autograph.experimental.set_loop_options")
def set_loop_options(
    parallel_iterations: Any = None,
    swap_memory: Any = None,
    maximum_iterations: Any = None,
    shape_invariants: Any = None,
) -> None:
    """A directive: conversion moves its arguments to the loop, and elsewhere it does nothing."""


@export("autograph.set_verbosity")
def set_verbosity(level: int, alsologtostdout: bool = False) -> None:
    if level > 0 and alsologtostdout:
        unsupported("AutoGraph's log on standard output")
