"""A double-ended queue, kept in a list: moving its items is far cheaper than linking them."""

from collections.abc import Iterable, Iterator
from reprlib import recursive_repr
from typing import Any

from _tracelab import GenericAlias


def _comparing(name: str) -> Any:
    return lambda self, other: (
        getattr(self._items, name)(other._items) if isinstance(other, deque) else NotImplemented
    )


class deque:
    __slots__ = ("__weakref__", "_changes", "_items", "_maxlen")
    __class_getitem__: Any = classmethod(GenericAlias)

    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self._items: list[Any] = []
        self._maxlen = maxlen
        self._changes = 0
        self.extend(iterable)

    @property
    def maxlen(self) -> int | None:
        return self._maxlen

    def _add(self, index: int, item: Any, overflow: int) -> None:
        self._changes += 1
        self._items.insert(index, item)
        if self._maxlen is not None and len(self._items) > self._maxlen:
            del self._items[overflow]

    def _take(self, index: int) -> Any:
        if not self._items:
            raise IndexError("pop from an empty deque")
        self._changes += 1
        return self._items.pop(index)

    def _position(self, index: Any) -> int:
        if not hasattr(index, "__index__"):
            raise TypeError(f"sequence index must be integer, not '{type(index).__name__}'")
        if not -len(self._items) <= index < len(self._items):
            raise IndexError("deque index out of range")
        return index

    def _watch(self, items: Iterable[Any], changes: int) -> Iterator[Any]:
        for item in items:
            yield item
            if self._changes != changes:
                raise RuntimeError("deque mutated during iteration")

    def append(self, item: Any, /) -> None:
        self._add(len(self._items), item, 0)

    def appendleft(self, item: Any, /) -> None:
        self._add(0, item, -1)

    def extend(self, iterable: Iterable[Any], /) -> None:
        for item in list(iterable):
            self._add(len(self._items), item, 0)

    def extendleft(self, iterable: Iterable[Any], /) -> None:
        for item in list(iterable):
            self._add(0, item, -1)

    def insert(self, index: int, item: Any, /) -> None:
        if len(self._items) == self._maxlen:
            raise IndexError("deque already at its maximum size")
        self._add(index, item, 0)

    def pop(self) -> Any:
        return self._take(-1)

    def popleft(self) -> Any:
        return self._take(0)

    def remove(self, item: Any, /) -> None:
        self._take(self.index(item))

    def clear(self) -> None:
        self._changes += 1
        self._items = []

    def rotate(self, steps: int = 1, /) -> None:
        cut = -steps % (len(self._items) or 1)
        self._changes += 1
        self._items = self._items[cut:] + self._items[:cut]

    def reverse(self) -> None:
        self._changes += 1
        self._items.reverse()

    def count(self, item: Any, /) -> int:
        return self._items.count(item)

    def index(self, item: Any, /, *bounds: int) -> int:
        try:
            return self._items.index(item, *bounds)
        except ValueError:
            raise ValueError(f"{item!r} is not in deque") from None

    def copy(self) -> Any:
        return type(self)(self._items, self._maxlen)

    __copy__ = copy

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[Any]:
        return self._watch(self._items, self._changes)

    def __reversed__(self) -> Iterator[Any]:
        return self._watch(reversed(self._items), self._changes)

    def __contains__(self, item: Any) -> bool:
        return item in self._items

    def __getitem__(self, index: int) -> Any:
        return self._items[self._position(index)]

    def __setitem__(self, index: int, item: Any) -> None:
        self._items[self._position(index)] = item

    def __delitem__(self, index: int) -> None:
        self._take(self._position(index))

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, deque):
            raise TypeError(f'can only concatenate deque (not "{type(other).__name__}") to deque')
        return type(self)(self._items + other._items, self._maxlen)

    def __iadd__(self, other: Any) -> Any:
        self.extend(other)
        return self

    def __mul__(self, times: int) -> Any:
        return type(self)(self._items * times, self._maxlen)

    __rmul__ = __mul__

    def __imul__(self, times: int) -> Any:
        repeated = self._items * times
        self.clear()
        return self.__iadd__(repeated)

    @recursive_repr("[...]")
    def __repr__(self) -> str:
        limit = "" if self._maxlen is None else f", maxlen={self._maxlen}"
        return f"{type(self).__name__}({self._items!r}{limit})"

    __eq__, __lt__, __le__, __gt__, __ge__ = map(
        _comparing, ("__eq__", "__lt__", "__le__", "__gt__", "__ge__")
    )
