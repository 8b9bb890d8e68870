"""Tells the keyword arguments that NumPy has and we lack from misspelled ones."""

from collections.abc import Callable
from typing import Any

from _tracelab import unsupported

_REAL = """out where order subok like device casting signature axes axis dtype copy initial mean
correction keepdims kind stable mode method weights density optimize overwrite_input equal_nan
sorted sorter formatter sign floatmode legacy nanstr infstr override_repr precision suppress_small
max_line_width threshold edgeitems suffix min max ndmax sparse period assume_unique prepend append
count offset retstep stat_length end_values reflect_type strict shuffle rcond fweights aweights"""


def refusing_keywords(function: Any) -> Callable[..., Any]:
    code = function.__code__
    taken = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]

    def checked(*arguments: Any, **keywords: Any) -> Any:
        for name in keywords:
            if name not in taken and name in _REAL.split():
                unsupported(f"the argument `{name}` of NumPy's `{function.__name__}`")
        return function(*arguments, **keywords)

    checked.__name__ = checked.__qualname__ = function.__name__
    checked.__module__ = "numpy"
    return checked
