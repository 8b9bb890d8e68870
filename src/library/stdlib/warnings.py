"""Warnings and their filters."""

import sys
from typing import Any

from _tracelab import unsupported, user_line

__lacks__ = "formatwarning showwarning warn_explicit"

# Rows of (action, start of the message, category). The first that fits decides.
_filters: list[tuple[str, str, type]] = [
    ("ignore", "", category)
    for category in (PendingDeprecationWarning, ImportWarning, ResourceWarning)
]
_seen: set[Any] = set()
_log: list[Any] | None = None


class WarningMessage:
    def __init__(self, message: Warning, lineno: int) -> None:
        self.message, self.category, self.lineno = message, type(message), lineno


def _matches(pattern: str, text: str) -> bool:
    if not pattern:
        return True
    import re

    return bool(re.match(pattern, text, re.IGNORECASE))


def warn(message: Any, category: Any = None, stacklevel: int = 1, source: Any = None) -> None:
    if not isinstance(message, Warning):
        message = (category or UserWarning)(message)
    if not isinstance(message, Warning):
        raise TypeError("category must be a Warning subclass")
    text, line = str(message), user_line()
    fitting = [row for row in _filters if isinstance(message, row[2]) and _matches(row[1], text)]
    action = fitting[0][0] if fitting else "default"
    if action == "error":
        raise message
    key = text, type(message), action == "default" and line
    if action == "ignore" or (action != "always" and key in _seen):
        return
    _seen.add(key)
    if _log is None:
        sys.stderr.write(f"line {line}: {type(message).__name__}: {text}\n")
    else:
        _log.append(WarningMessage(message, line))


def filterwarnings(
    action: str,
    message: str = "",
    category: type = Warning,
    module: str = "",
    lineno: int = 0,
    append: bool = False,
) -> None:
    if lineno:
        unsupported("a warning filter for one line")
    if action not in ("error", "ignore", "always", "default", "module", "once"):
        raise AssertionError(f"invalid action: {action!r}")
    if _matches(module, "__main__"):
        _filters.insert(len(_filters) if append else 0, (action, message, category))
    _seen.clear()


def simplefilter(
    action: str, category: type = Warning, lineno: int = 0, append: bool = False
) -> None:
    filterwarnings(action, "", category, "", lineno, append)


def resetwarnings() -> None:
    _filters.clear()
    _seen.clear()


class catch_warnings:
    def __init__(
        self, *, record: bool = False, module: Any = None, action: Any = None, **options: Any
    ):
        self._record, self._action, self._options = record, action, options

    def __enter__(self) -> Any:
        global _log
        self._outer = list(_filters), _log
        _seen.clear()
        if self._action is not None:
            simplefilter(self._action, **self._options)
        if self._record:
            _log = []
        return _log if self._record else None

    def __exit__(self, *failure: object) -> None:
        global _log
        _filters[:], _log = self._outer
        _seen.clear()
