"""Exceptions as text. A program has no file, so a frame shows its line's number but not its text."""

import sys
from typing import Any

from _tracelab import handled_exception, traceback_lines

_CAUSE = "\nThe above exception was the direct cause of the following exception:\n\n"
_CONTEXT = "\nDuring handling of the above exception, another exception occurred:\n\n"


def _limited(lines: list[str], limit: int | None) -> list[str]:
    return lines if limit is None else lines[:limit] if limit >= 0 else lines[limit:]


def format_tb(tb: Any, limit: int | None = None) -> list[str]:
    frames = [] if tb is None else traceback_lines(tb)
    lines = [f'  File "<program>", line {line}, in {name}\n' for line, name in frames]
    return _limited(lines, limit)


def format_exception_only(exc: Any, /, value: Any = None) -> list[str]:
    exception = exc if value is None else value
    cls = type(exception)
    is_plain = cls.__module__ in ("builtins", "__main__")
    name = cls.__qualname__ if is_plain else f"{cls.__module__}.{cls.__qualname__}"
    text = str(exception)
    notes = [f"{note}\n" for note in getattr(exception, "__notes__", ())]
    return [f"{name}: {text}\n" if text else f"{name}\n", *notes]


def format_exception(
    exc: Any, /, value: Any = None, tb: Any = None, limit: int | None = None, chain: bool = True
) -> list[str]:
    exception = exc if value is None else value
    if exception is None:
        return format_exception_only(None)
    lines: list[str] = []
    seen = set()
    while True:
        seen.add(id(exception))
        frames = format_tb(exception.__traceback__, limit)
        heading = ["Traceback (most recent call last):\n"] if frames else []
        lines[:0] = heading + frames + format_exception_only(exception)
        link = _CAUSE if exception.__suppress_context__ else _CONTEXT
        exception = exception.__cause__ if link is _CAUSE else exception.__context__
        if not chain or exception is None or id(exception) in seen:
            return lines
        lines.insert(0, link)


def format_exc(limit: int | None = None, chain: bool = True) -> str:
    return "".join(format_exception(handled_exception(), limit=limit, chain=chain))


def print_tb(tb: Any, limit: int | None = None, file: Any = None) -> None:
    (file or sys.stderr).write("".join(format_tb(tb, limit)))


def print_exception(
    exc: Any,
    /,
    value: Any = None,
    tb: Any = None,
    limit: int | None = None,
    file: Any = None,
    chain: bool = True,
) -> None:
    (file or sys.stderr).write("".join(format_exception(exc, value, tb, limit, chain)))


def print_exc(limit: int | None = None, file: Any = None, chain: bool = True) -> None:
    (file or sys.stderr).write(format_exc(limit, chain))
