"""Exceptions as text. A program has no file, so a frame shows its line's number but not its text."""

import sys
from typing import Any

from _tracelab import handled_exception, traceback_lines, unsupported, user_stack

__lacks__ = "StackSummary TracebackException clear_frames print_last walk_stack walk_tb"

_CAUSE = "\nThe above exception was the direct cause of the following exception:\n\n"
_CONTEXT = "\nDuring handling of the above exception, another exception occurred:\n\n"


class FrameSummary:
    __lacks__ = "colno end_colno end_lineno line locals"
    filename = "<program>"

    def __init__(self, lineno: int, name: str) -> None:
        self.lineno, self.name = lineno, name

    def __getitem__(self, index: Any) -> Any:
        unsupported("a frame's summary as a tuple", "Use its `lineno` and `name`.")


def _summaries(frames: list[tuple[int, str]], limit: int | None) -> list[FrameSummary]:
    if limit is not None:
        frames = frames[:limit] if limit >= 0 else frames[limit:]
    return [FrameSummary(*frame) for frame in frames]


def extract_tb(tb: Any, limit: int | None = None) -> list[FrameSummary]:
    return _summaries([] if tb is None else traceback_lines(tb), limit)


def extract_stack(f: None = None, limit: int | None = None) -> list[FrameSummary]:
    return _summaries(user_stack(), limit and -limit)


def format_list(frames: list[FrameSummary], /) -> list[str]:
    return [f'  File "{at.filename}", line {at.lineno}, in {at.name}\n' for at in frames]


def format_tb(tb: Any, limit: int | None = None) -> list[str]:
    return format_list(extract_tb(tb, limit))


def format_stack(f: None = None, limit: int | None = None) -> list[str]:
    return format_list(extract_stack(f, limit))


def print_stack(f: None = None, limit: int | None = None, file: Any = None) -> None:
    (file or sys.stderr).write("".join(format_stack(f, limit)))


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
