"""The containers of `weakref`."""

from _weakref import ref
from collections.abc import Iterator, MutableMapping, MutableSet
from typing import Any


class _WeakMapping(MutableMapping):
    def __init__(self, other: Any = (), /, **items: Any) -> None:
        self.data: dict[Any, Any] = {}
        self.update(other, **items)

    def __len__(self) -> int:
        return len(self.data)

    def copy(self) -> Any:
        return type(self)(self)


class WeakKeyDictionary(_WeakMapping):
    __lacks__ = "keyrefs"
    __module__ = "weakref"

    def __getitem__(self, key: Any) -> Any:
        return self.data[ref(key)]

    def __setitem__(self, key: Any, value: Any) -> None:
        data = self.data
        data[ref(key, lambda dead: data.pop(dead, None))] = value

    def __delitem__(self, key: Any) -> None:
        del self.data[ref(key)]

    def __contains__(self, key: Any) -> bool:
        try:
            return ref(key) in self.data
        except TypeError:
            return False

    def __iter__(self) -> Iterator[Any]:
        return (key for weak in list(self.data) if (key := weak()) is not None)


class WeakValueDictionary(_WeakMapping):
    __lacks__ = "itervaluerefs valuerefs"
    __module__ = "weakref"

    def __getitem__(self, key: Any) -> Any:
        return self.data[key]()

    def __setitem__(self, key: Any, value: Any) -> None:
        data = self.data
        data[key] = ref(value, lambda dead: data.pop(key, None))

    def __delitem__(self, key: Any) -> None:
        del self.data[key]

    def __iter__(self) -> Iterator[Any]:
        return (key for key in list(self.data) if key in self.data)


class WeakSet(MutableSet):
    __lacks__ = """
        copy difference difference_update intersection intersection_update issubset issuperset
        symmetric_difference symmetric_difference_update union
    """
    __module__ = "weakref"

    def __init__(self, data: Any = None) -> None:
        self._members = WeakKeyDictionary()
        self.update(data or ())

    def __contains__(self, item: Any) -> bool:
        return item in self._members

    def __iter__(self) -> Iterator[Any]:
        return iter(self._members)

    def __len__(self) -> int:
        return len(self._members)

    def add(self, item: Any) -> None:
        self._members[item] = None

    def discard(self, item: Any) -> None:
        self._members.pop(item, None)

    def update(self, other: Any) -> None:
        self |= other
