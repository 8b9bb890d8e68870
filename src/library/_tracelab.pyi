"""What the interpreter offers to library code alone; python/vm/intrinsics.cpp defines it."""

from types import GenericAlias as GenericAlias
from types import UnionType as UnionType
from typing import Any, NoReturn

modules: dict[str, Any]
MappingProxyType: Any

def unsupported(feature: str, fix: str | None = None) -> NoReturn:
    """Ends the run with "`feature` is not supported", past every `except`."""

def with_fix[E: BaseException](exception: E, fix: str) -> E: ...
def with_origin[E: BaseException](exception: E, original: BaseException) -> E:
    """Gives `exception` the line, traceback and fix of the one that it is raised in place of."""

def handled_exception() -> BaseException | None: ...
def traceback_lines(traceback: Any) -> list[tuple[int, str]]:
    """The line and function of each of the user's frames, outermost first."""

def recursion_limit(limit: int = ...) -> int: ...
def collect_cycles() -> int: ...
def is_library(function: object) -> bool: ...
def locate_source(function: object) -> tuple[str, int, int] | None:
    """The whole text that holds a function of the user's, and its first and last line there."""

def user_globals() -> dict[str, Any]:
    """The globals of the user's innermost frame."""

def user_stack() -> list[tuple[int, str]]:
    """As traceback_lines, for the frames that are running."""

def user_line() -> int: ...
def calling_module() -> str:
    """The name of the nearest module on the stack that is not the caller's own."""

def run_source(text: str, namespace: dict[str, Any]) -> Any:
    """Runs `text` as library code. The result is that of a final expression."""

def is_native_class(cls: type) -> bool: ...
