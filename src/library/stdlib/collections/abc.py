"""The abstract container classes."""

from abc import ABCMeta, abstractmethod
from typing import Any

from _tracelab import GenericAlias, MappingProxyType

from ._deque import deque
from ._dicts import odict_items, odict_keys, odict_values

__lacks__ = "AsyncGenerator AsyncIterable AsyncIterator Awaitable Buffer ByteString Coroutine"

_NO_DEFAULT: Any = object()


def _abstract() -> Any:
    return abstractmethod(lambda self, *arguments: None)


def _defines(cls: type, method: str) -> bool:
    for base in cls.__mro__:
        members = vars(base)
        if method in members:
            return members[method] is not None
    return False


def _protocol(name: str, methods: str, *bases: Any, **members: Any) -> Any:
    """A class whose subclasses are all those that have these special methods."""
    required = [f"__{method}__" for method in methods.split()]

    def hook(cls: type, subclass: type) -> Any:
        fits = cls is protocol and all(_defines(subclass, method) for method in required)
        return fits or NotImplemented

    for method in required:
        if method not in members and not any(hasattr(base, method) for base in bases):
            members[method] = _abstract()
    members["__subclasshook__"] = classmethod(hook)
    members["__class_getitem__"] = classmethod(GenericAlias)
    protocol = ABCMeta(name, bases, {"__module__": __name__, "__slots__": (), **members})
    return protocol


Hashable: Any = _protocol("Hashable", "hash")
Callable: Any = _protocol("Callable", "call")
Sized: Any = _protocol("Sized", "len")
Container: Any = _protocol("Container", "contains")
Iterable: Any = _protocol("Iterable", "iter")
Iterator: Any = _protocol("Iterator", "iter next", Iterable, __iter__=lambda self: self)
Reversible: Any = _protocol("Reversible", "iter reversed", Iterable)
Collection: Any = _protocol("Collection", "len iter contains", Sized, Iterable, Container)


class Generator(Iterator):
    __lacks__ = "close"
    __slots__ = ()
    send = _abstract()
    throw = _abstract()

    def __next__(self) -> Any:
        return self.send(None)


class Sequence(Reversible, Collection):
    __slots__ = ()
    __getitem__ = _abstract()

    def __iter__(self) -> Any:
        index = 0
        while True:
            try:
                item = self[index]
            except IndexError:
                return
            yield item
            index += 1

    def __contains__(self, value: Any) -> bool:
        return any(item is value or item == value for item in self)

    def __reversed__(self) -> Any:
        return (self[index] for index in reversed(range(len(self))))

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        return list(self).index(value, start, len(self) if stop is None else stop)

    def count(self, value: Any) -> int:
        return list(self).count(value)


class MutableSequence(Sequence):
    __slots__ = ()
    __setitem__ = _abstract()
    __delitem__ = _abstract()
    insert = _abstract()

    def append(self, value: Any) -> None:
        self.insert(len(self), value)

    def extend(self, values: Any) -> None:
        for value in list(values):
            self.append(value)

    def pop(self, index: int = -1) -> Any:
        value = self[index]
        del self[index]
        return value

    def remove(self, value: Any) -> None:
        del self[self.index(value)]

    def clear(self) -> None:
        while len(self):
            self.pop()

    def reverse(self) -> None:
        for index, value in enumerate(list(reversed(self))):
            self[index] = value

    def __iadd__(self, values: Any) -> Any:
        self.extend(values)
        return self


def _between(kind: Any, operate: Any) -> Any:
    return lambda self, other: operate(self, other) if isinstance(other, kind()) else NotImplemented


def _set_test(test: Any) -> Any:
    return _between(lambda: Set, test)


def _set_operator(items: Any) -> Any:
    return _between(lambda: Iterable, lambda self, other: self._from_iterable(items(self, other)))


def _without(items: Any, excluded: Any) -> list[Any]:
    excluded = excluded if isinstance(excluded, Set) else list(excluded)
    return [item for item in items if item not in excluded]


class Set(Collection):
    __slots__ = ()
    __le__ = _set_test(lambda self, other: not _without(self, other))
    __ge__ = _set_test(lambda self, other: not _without(other, self))
    __lt__ = _set_test(lambda self, other: len(self) < len(other) and self <= other)
    __gt__ = _set_test(lambda self, other: len(self) > len(other) and self >= other)
    __eq__ = _set_test(lambda self, other: len(self) == len(other) and self <= other)
    __and__ = __rand__ = _set_operator(lambda self, other: [x for x in other if x in self])
    __or__ = __ror__ = _set_operator(lambda self, other: [*self, *other])
    __sub__ = _set_operator(_without)
    __rsub__ = _set_operator(lambda self, other: _without(other, self))
    __xor__ = __rxor__ = _set_operator(lambda a, b: _without(a, b) + _without(b, a))

    @classmethod
    def _from_iterable(cls, items: Any) -> Any:
        return cls(items)

    def isdisjoint(self, other: Any) -> bool:
        return not any(item in self for item in other)


class MutableSet(Set):
    __slots__ = ()
    add = _abstract()
    discard = _abstract()

    def remove(self, value: Any) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def pop(self) -> Any:
        for value in self:
            self.discard(value)
            return value
        raise KeyError

    def clear(self) -> None:
        self -= self

    def __ior__(self, items: Any) -> Any:  # type: ignore[misc]
        for item in list(items):
            self.add(item)
        return self

    def __isub__(self, items: Any) -> Any:  # type: ignore[misc]
        for item in list(items):
            self.discard(item)
        return self

    def __iand__(self, items: Any) -> Any:  # type: ignore[misc]
        return self.__isub__(_without(self, items))

    def __ixor__(self, items: Any) -> Any:  # type: ignore[misc]
        items = list(items)
        added = _without(items, self)
        return self.__isub__(items).__ior__(added)


class MappingView(Sized):
    __slots__ = ("_mapping",)

    def __init__(self, mapping: Any) -> None:
        self._mapping = mapping

    def __len__(self) -> int:
        return len(self._mapping)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._mapping!r})"

    def __contains__(self, item: Any) -> bool:
        return item in list(self)

    _from_iterable = set


class KeysView(MappingView, Set):
    def __iter__(self) -> Any:
        return iter(self._mapping)


class ItemsView(MappingView, Set):
    def __iter__(self) -> Any:
        return ((key, self._mapping[key]) for key in self._mapping)


class ValuesView(MappingView, Collection):
    def __iter__(self) -> Any:
        return (self._mapping[key] for key in self._mapping)


class Mapping(Collection):
    __slots__ = ()
    __getitem__ = _abstract()
    __reversed__ = None
    __eq__ = _between(lambda: Mapping, lambda a, b: dict(a.items()) == dict(b.items()))

    def get(self, key: Any, default: Any = None) -> Any:
        try:
            return self[key]
        except KeyError:
            return default

    def __contains__(self, key: Any) -> bool:
        return Mapping.get(self, key, _NO_DEFAULT) is not _NO_DEFAULT

    def keys(self) -> Any:
        return KeysView(self)

    def items(self) -> Any:
        return ItemsView(self)

    def values(self) -> Any:
        return ValuesView(self)


class MutableMapping(Mapping):
    __slots__ = ()
    __setitem__ = _abstract()
    __delitem__ = _abstract()

    def pop(self, key: Any, default: Any = _NO_DEFAULT) -> Any:
        if default is not _NO_DEFAULT and key not in self:
            return default
        value = self[key]
        del self[key]
        return value

    def popitem(self) -> Any:
        for key in self:
            return key, self.pop(key)
        raise KeyError

    def clear(self) -> None:
        for key in list(self):
            del self[key]

    def update(self, other: Any = (), /, **items: Any) -> None:
        for key, value in dict(other, **items).items():
            self[key] = value

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key in self:
            return self[key]
        self[key] = default
        return default


_BUILT_IN: dict[Any, list[Any]] = {
    Generator: [type(item for item in "")],
    Sequence: [tuple, str, bytes, range],
    MutableSequence: [list, deque],
    Set: [frozenset],
    MutableSet: [set],
    Mapping: [MappingProxyType],
    MutableMapping: [dict],
    KeysView: [type({}.keys()), odict_keys],
    ItemsView: [type({}.items()), odict_items],
    ValuesView: [type({}.values()), odict_values],
}
for _abstract_class, _classes in _BUILT_IN.items():
    _abstract_class._abc_registry += _classes
