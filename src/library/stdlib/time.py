"""The calendar functions of `time`, loaded when first used. The clocks are in time_module.cpp."""

from typing import Any


def __getattr__(name: str) -> Any:
    if name not in ("asctime", "ctime", "gmtime", "localtime", "strftime"):
        raise AttributeError(f"module 'time' has no attribute '{name}'")
    import _calendar

    return getattr(_calendar, name)
