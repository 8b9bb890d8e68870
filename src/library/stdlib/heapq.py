"""Binary heaps in lists. Items end up in the same places as in CPython, since programs print them."""

from collections.abc import Iterable, Iterator
from typing import Any


def _raise_item(heap: list[Any], at: int, top: int) -> None:
    while at > top and heap[at] < heap[parent := (at - 1) // 2]:
        heap[at], heap[parent] = heap[parent], heap[at]
        at = parent


def _sink_item(heap: list[Any], top: int) -> None:
    """Moves the item all the way down, along the smaller children, and then back up."""
    at = top
    while (child := 2 * at + 1) < len(heap):
        if child + 1 < len(heap) and not heap[child] < heap[child + 1]:
            child += 1
        heap[at], heap[child] = heap[child], heap[at]
        at = child
    _raise_item(heap, at, top)


def heappush(heap: list[Any], item: Any, /) -> None:
    heap.append(item)
    _raise_item(heap, len(heap) - 1, 0)


def heapreplace(heap: list[Any], item: Any, /) -> Any:
    smallest, heap[0] = heap[0], item
    _sink_item(heap, 0)
    return smallest


def heappop(heap: list[Any], /) -> Any:
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


def heappushpop(heap: list[Any], item: Any, /) -> Any:
    return heapreplace(heap, item) if heap and heap[0] < item else item


def heapify(heap: list[Any], /) -> None:
    for top in reversed(range(len(heap) // 2)):
        _sink_item(heap, top)


def nsmallest(n: int, iterable: Iterable[Any], key: Any = None) -> list[Any]:
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Iterable[Any], key: Any = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]


def merge(*iterables: Iterable[Any], key: Any = None, reverse: bool = False) -> Iterator[Any]:
    heads: dict[int, Any] = {}
    sources = [iter(iterable) for iterable in iterables]

    def advance(source: int) -> None:
        for item in sources[source]:
            heads[source] = item if key is None else key(item), item
            return
        heads.pop(source, None)

    for source in range(len(sources)):
        advance(source)
    while heads:
        source = (max if reverse else min)(heads, key=lambda source: heads[source][0])
        yield heads[source][1]
        advance(source)
