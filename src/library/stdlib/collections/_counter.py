"""A dict of counts."""

from collections.abc import Callable, Iterator
from typing import Any


def _combining(combine: Callable[[Any, Any], Any]) -> tuple[Any, Any]:
    """An operator and its in-place form. Both keep only the positive counts."""

    def operator(self: Any, other: Any) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        return +Counter({key: combine(self[key], other[key]) for key in {**self, **other}})

    def in_place(self: Any, other: Any) -> Any:
        combined = operator(self, Counter(other))
        self.clear()
        self.update(combined)
        return self

    return operator, in_place


def _comparing(holds: Callable[[Any, Any], bool], is_strict: bool = False) -> Any:
    def operator(self: Any, other: Any) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        if is_strict and self == other:
            return False
        return all(holds(self[key], other[key]) for key in {**self, **other})

    return operator


class Counter(dict):
    def __init__(self, iterable: Any = None, /, **counts: Any) -> None:
        self.update(iterable, **counts)

    def __missing__(self, key: Any) -> int:
        return 0

    def __delitem__(self, key: Any) -> None:
        self.pop(key, None)

    def _count(self, sign: int, *sources: Any) -> None:
        for source in sources:
            if hasattr(source, "keys") and hasattr(source, "items"):
                for key, count in source.items():
                    self[key] = self.get(key, 0) + sign * count
            elif source is not None:
                for key in source:
                    self[key] = self.get(key, 0) + sign

    def update(self, iterable: Any = None, /, **counts: Any) -> None:  # type: ignore[override]
        self._count(1, iterable, counts)

    def subtract(self, iterable: Any = None, /, **counts: Any) -> None:
        self._count(-1, iterable, counts)

    def total(self) -> Any:
        return sum(self.values())

    def most_common(self, n: int | None = None) -> list[tuple[Any, Any]]:
        ranked = sorted(self.items(), key=lambda item: item[1], reverse=True)
        return ranked if n is None else ranked[: max(n, 0)]

    def elements(self) -> Iterator[Any]:
        return (key for key, count in self.items() for _ in range(count))

    def copy(self) -> Any:
        return type(self)(self)

    @classmethod
    def fromkeys(cls, iterable: Any, v: Any = None) -> Any:  # type: ignore[override]
        raise NotImplementedError("Counter has no fromkeys(): use Counter(iterable)")

    def __repr__(self) -> str:
        try:
            shown = dict(self.most_common())
        except TypeError:
            shown = dict(self)
        return f"{type(self).__name__}({shown or ''})"

    def __pos__(self) -> Any:
        return Counter({key: count for key, count in self.items() if count > 0})

    def __neg__(self) -> Any:
        return Counter() - self

    def __ne__(self, other: object) -> bool:
        return not self == other

    __add__, __iadd__ = _combining(lambda left, right: left + right)
    __sub__, __isub__ = _combining(lambda left, right: left - right)
    __or__, __ior__ = _combining(max)
    __and__, __iand__ = _combining(min)
    __eq__ = _comparing(lambda left, right: left == right)
    __le__ = _comparing(lambda left, right: left <= right)
    __ge__ = _comparing(lambda left, right: left >= right)
    __lt__ = _comparing(lambda left, right: left <= right, is_strict=True)
    __gt__ = _comparing(lambda left, right: left >= right, is_strict=True)
