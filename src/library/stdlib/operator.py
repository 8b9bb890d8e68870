"""Operators as functions. Those that are one instruction come from `_operator`."""

# The type checker knows CPython's `_operator`, which also has the functions below.
# mypy: disable-error-code="no-redef"

from _operator import *
from collections.abc import Callable, Iterable
from typing import Any

__lacks__ = "iconcat length_hint"


def concat(a: Any, b: Any, /) -> Any:
    if not hasattr(a, "__getitem__"):
        raise TypeError(f"'{type(a).__name__}' object can't be concatenated")
    return a + b


def call(obj: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    return obj(*args, **kwargs)


def countOf(a: Iterable[Any], b: Any, /) -> int:
    return list(a).count(b)


def indexOf(a: Iterable[Any], b: Any, /) -> int:
    return list(a).index(b)


class itemgetter:
    def __init__(self, item: Any, /, *items: Any) -> None:
        self._items = (item, *items)

    def __call__(self, obj: Any, /) -> Any:
        if len(self._items) == 1:
            return obj[self._items[0]]
        return tuple([obj[item] for item in self._items])

    def __repr__(self) -> str:
        return f"operator.itemgetter({', '.join(map(repr, self._items))})"


class attrgetter:
    def __init__(self, attr: str, /, *attrs: str) -> None:
        self._paths = (attr, *attrs)
        if not all(isinstance(path, str) for path in self._paths):
            raise TypeError("attribute name must be a string")

    def __call__(self, obj: Any, /) -> Any:
        found = []
        for path in self._paths:
            value = obj
            for name in path.split("."):
                value = getattr(value, name)
            found.append(value)
        return found[0] if len(found) == 1 else tuple(found)

    def __repr__(self) -> str:
        return f"operator.attrgetter({', '.join(map(repr, self._paths))})"


class methodcaller:
    def __init__(self, name: str, /, *args: Any, **kwargs: Any) -> None:
        self._name, self._args, self._kwargs = name, args, kwargs

    def __call__(self, obj: Any, /) -> Any:
        return getattr(obj, self._name)(*self._args, **self._kwargs)

    def __repr__(self) -> str:
        parts = [repr(arg) for arg in (self._name, *self._args)]
        parts += [f"{key}={value!r}" for key, value in self._kwargs.items()]
        return f"operator.methodcaller({', '.join(parts)})"
