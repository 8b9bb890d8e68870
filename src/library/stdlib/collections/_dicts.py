"""OrderedDict and defaultdict."""

from collections.abc import Iterator
from reprlib import recursive_repr
from typing import Any


def _join(self: Any, other: Any) -> Any:
    if not isinstance(other, dict):
        return NotImplemented
    joined = self.copy()
    joined.update(other)
    return joined


def _join_reflected(self: Any, other: Any) -> Any:
    if not isinstance(other, dict):
        return NotImplemented
    joined = self.copy()
    joined.clear()
    joined.update({**other, **self})
    return joined


class _OrderedView:
    """A dict's view under the name that OrderedDict gives it."""

    def __init__(self, view: Any) -> None:
        self._view = view

    def __getattr__(self, name: str) -> Any:
        return getattr(self._view, name)

    def __repr__(self) -> str:
        return f"o{self._view!r}"

    def __eq__(self, other: object) -> bool:
        return self._view == other


def _forward(name: str) -> Any:
    return lambda self, *arguments: getattr(self._view, name)(*arguments)


for _name in "iter reversed len contains and rand or ror sub rsub xor rxor le lt ge gt".split():
    setattr(_OrderedView, f"__{_name}__", _forward(f"__{_name}__"))


class odict_keys(_OrderedView):
    __module__ = "builtins"


class odict_values(_OrderedView):
    __module__ = "builtins"
    __hash__ = object.__hash__


class odict_items(_OrderedView):
    __module__ = "builtins"


class OrderedDict(dict):
    def __init__(self, other: Any = (), /, **items: Any) -> None:
        self.update(other, **items)

    def update(self, other: Any = (), /, **items: Any) -> None:  # type: ignore[override]
        for key, value in dict(other, **items).items():
            self[key] = value

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key in self:
            return self[key]
        self[key] = default
        return default

    def keys(self) -> Any:
        return odict_keys(dict.keys(self))

    def values(self) -> Any:
        return odict_values(dict.values(self))

    def items(self) -> Any:
        return odict_items(dict.items(self))

    def move_to_end(self, key: Any, last: bool = True) -> None:
        moved = {key: dict.pop(self, key)}
        if not last:
            moved.update(dict.items(self))
            dict.clear(self)
        dict.update(self, moved)

    def popitem(self, last: bool = True) -> tuple[Any, Any]:
        if not self:
            raise KeyError("dictionary is empty")
        keys: Iterator[Any] = reversed(self) if last else iter(self)
        key = next(keys)
        return key, dict.pop(self, key)

    def copy(self) -> Any:
        return type(self)(self)

    def __eq__(self, other: object) -> Any:
        equal = dict.__eq__(self, other)
        return equal and list(self) == list(other) if isinstance(other, OrderedDict) else equal

    def __ne__(self, other: object) -> bool:
        return not self == other

    @recursive_repr()
    def __repr__(self) -> str:
        return f"{type(self).__name__}({dict(self.items()) or ''})"

    __or__ = _join
    __ror__ = _join_reflected


class defaultdict(dict):
    __slots__ = ("default_factory",)

    def __init__(self, default_factory: Any = None, /, *items: Any, **named: Any) -> None:
        if default_factory is not None and not callable(default_factory):
            raise TypeError("first argument must be callable or None")
        self.default_factory = default_factory
        dict.__init__(self, *items, **named)

    def __missing__(self, key: Any) -> Any:
        if self.default_factory is None:
            raise KeyError(key)
        value = self[key] = self.default_factory()
        return value

    def copy(self) -> Any:
        return type(self)(self.default_factory, self)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.default_factory!r}, {dict.__repr__(self)})"

    __or__ = _join
    __ror__ = _join_reflected
