"""The `with` block around the body of each converted function."""

from collections.abc import Callable
from typing import Any, Self

from _tracelab import unsupported
from tensorflow._autograph import conversion
from tensorflow._autograph.state import UndefinedReturnValue


def feature_flags(features: Any) -> int:
    """The flags for None, one tf.autograph.experimental.Feature, or several."""
    flags = 0
    for feature in (features,) if hasattr(features, "name") else features or ():
        if not hasattr(conversion, feature.name):
            unsupported(f"the AutoGraph feature {feature.name}")
        flags |= getattr(conversion, feature.name)
    return flags


class ConversionOptions:
    """The options that a function was converted with, of which only its callees' still matter."""

    def __init__(self, recursive: bool, optional_features: Any = (), **_: bool) -> None:
        self.callee_options = feature_flags(optional_features)
        if recursive:
            self.callee_options |= conversion.RECURSIVE


STD = ConversionOptions(recursive=True)


class FunctionScope:
    def __init__(self, function_name: str, scope_name: str, options: ConversionOptions) -> None:
        self.callee_options = options.callee_options

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        return None

    def ret(self, value: Any, did_return: Any) -> Any:
        return None if type(value) is UndefinedReturnValue else value


def with_function_scope(
    body: Callable[[FunctionScope], Any], scope_name: str, options: ConversionOptions
) -> Any:
    return body(FunctionScope("lambda", scope_name, options))
