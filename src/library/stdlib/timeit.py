"""Timing small pieces of code."""

from textwrap import dedent, indent
from time import perf_counter as default_timer
from typing import Any

from _tracelab import run_source

_LOOP = """def _timed(_number, _timer, _setup, _stmt):
 pass
{}
 _start = _timer()
 for _ in range(_number):
  pass
{}
 return _timer() - _start
_timed"""


class Timer:
    __lacks__ = "print_exc"

    def __init__(
        self,
        stmt: Any = "pass",
        setup: Any = "pass",
        timer: Any = default_timer,
        globals: Any = None,
    ) -> None:
        if not all(isinstance(part, str) or callable(part) for part in (stmt, setup)):
            raise ValueError("stmt and setup must each be a string or a callable")
        source = _LOOP.format(
            indent(dedent(setup) if isinstance(setup, str) else "_setup()", " "),
            indent(dedent(stmt) if isinstance(stmt, str) else "_stmt()", "  "),
        )
        scope = {} if globals is None else globals
        self._timed = run_source(source, scope)
        del scope["_timed"]
        self._parts = timer, setup, stmt

    def timeit(self, number: int = 1_000_000) -> float:
        return self._timed(number, *self._parts)

    def autorange(self, callback: Any = None) -> tuple[int, float]:
        scale = 1
        while True:
            for number in scale, 2 * scale, 5 * scale:
                seconds = self.timeit(number)
                if callback:
                    callback(number, seconds)
                if seconds >= 0.2:
                    return number, seconds
            scale *= 10

    def repeat(self, repeat: int = 5, number: int = 1_000_000) -> list[float]:
        return [self.timeit(number) for _ in range(repeat)]


def timeit(
    stmt: Any = "pass",
    setup: Any = "pass",
    timer: Any = default_timer,
    number: int = 1_000_000,
    globals: Any = None,
) -> float:
    return Timer(stmt, setup, timer, globals).timeit(number)


def repeat(
    stmt: Any = "pass",
    setup: Any = "pass",
    timer: Any = default_timer,
    repeat: int = 5,
    number: int = 1_000_000,
    globals: Any = None,
) -> list[float]:
    return Timer(stmt, setup, timer, globals).repeat(repeat, number)
