"""How the rest of the library runs a user's function, with AutoGraph or without."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from tensorflow._autograph.conversion import (
    RECURSIVE,
    USER_REQUESTED,
    call_with_conversion,
    converted,
    is_conversion_enabled,
)
from tensorflow._autograph.scopes import feature_flags


def call_converted(
    function: Callable[..., Any],
    args: Sequence[object],
    kwargs: Mapping[str, object],
    features: object = None,
) -> Any:
    """Runs the body of a tf.function."""
    options = USER_REQUESTED | feature_flags(features)
    return call_with_conversion(True, lambda: _call(function, args, kwargs, options))


def call_unconverted(
    function: Callable[..., Any], args: Sequence[object], kwargs: Mapping[str, object]
) -> Any:
    """Runs a function with AutoGraph turned off, also for the library code that it calls."""
    return call_with_conversion(False, lambda: function(*args, **kwargs))


def call_callback(function: Callable[..., Any], /, *args: object, **kwargs: object) -> Any:
    """Runs a function that was handed to the library: converted, unless AutoGraph is off."""
    if is_conversion_enabled():
        return _call(function, args, kwargs, 0)
    return function(*args, **kwargs)


def converted_partial(partial: Any, options: int) -> Any:
    function = converted(partial.func, options)
    return function and type(partial)(function, *partial.args, **partial.keywords)


def _call(
    function: Callable[..., Any], args: Sequence[object], kwargs: Mapping[str, object], options: int
) -> Any:
    target = converted(function, RECURSIVE | options)
    if target is None:
        return function(*args, **kwargs)
    try:
        return target(*args, **kwargs)
    except Exception as error:
        from tensorflow._autograph.errors import keeps_its_type, staging_error

        if keeps_its_type(error):
            raise
        raise staging_error(error) from None
