"""Applies AutoGraph to function objects. Options are a sum of the flags below."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

RECURSIVE: int
USER_REQUESTED: int
ASSERT_STATEMENTS: int
BUILTIN_FUNCTIONS: int
EQUALITY_OPERATORS: int

def converted(function: object, options: int) -> Any:
    """A callable that runs the user's code of `function` converted, or None if there is none.

    A function that AutoGraph cannot convert gives None, and a note the first time.
    """

def convert_strictly(function: object, options: int) -> tuple[Callable[..., Any], str]:
    """The converted function and its source, or a NotImplementedError that says why not."""

def converted_call(
    function: object, args: Sequence[object], kwargs: Mapping[str, object] | None, scope: object
) -> Any:
    """A call in converted code."""

def call_with_conversion(enabled: bool, function: Callable[[], Any]) -> Any:
    """Turns the conversion of callees on or off while `function` runs."""

def is_conversion_enabled() -> bool: ...
def autograph_artifact[T](function: T) -> T:
    """Marks a function as one that is never to be converted."""

def inherit_trail[T: BaseException](error: T, original: BaseException) -> T:
    """Gives `error` the lines that `original` passed through, and its fix."""
