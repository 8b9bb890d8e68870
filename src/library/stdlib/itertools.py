"""Iterator building blocks. Each checks its arguments at once, and leaves the rest to a generator."""

from _operator import add as _add
from _operator import index as _index
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Self

type _Items = Iterable[Any]
type _Run = Iterator[Any]
type _Function = Callable[..., Any]

_END: Any = object()


class _Tool:
    _items: _Run

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        return next(self._items)


def _size(value: int, name: str) -> int:
    if _index(value) < 0:
        raise ValueError(f"{name} must be non-negative")
    return _index(value)


class count(_Tool):
    def __init__(self, start: Any = 0, step: Any = 1) -> None:
        if not (hasattr(start, "__float__") and hasattr(step, "__float__")):
            raise TypeError("a number is required")
        self._value, self._step = start, step

    def __next__(self) -> Any:
        value = self._value
        self._value = value + self._step
        return value

    def __repr__(self) -> str:
        is_plain = isinstance(self._step, int) and self._step == 1
        return f"count({self._value!r})" if is_plain else f"count({self._value!r}, {self._step!r})"


class repeat(_Tool):
    def __init__(self, object: Any, times: int = _END) -> None:
        self._item = object
        self._left = -1 if times is _END else max(_index(times), 0)

    def __next__(self) -> Any:
        if self._left == 0:
            raise StopIteration
        self._left -= self._left > 0
        return self._item

    def __repr__(self) -> str:
        times = "" if self._left < 0 else f", {self._left}"
        return f"repeat({self._item!r}{times})"


class cycle(_Tool):
    def __init__(self, iterable: _Items, /) -> None:
        def run(source: _Run) -> _Run:
            seen = []
            for item in source:
                seen.append(item)
                yield item
            while seen:
                yield from seen

        self._items = run(iter(iterable))


class chain(_Tool):
    def __init__(self, *iterables: _Items) -> None:
        self._items = (item for iterable in iterables for item in iterable)

    @classmethod
    def from_iterable(cls, iterables: Iterable[_Items], /) -> Self:
        joined = cls()
        joined._items = (item for iterable in iterables for item in iterable)
        return joined


class accumulate(_Tool):
    def __init__(self, iterable: _Items, func: _Function | None = None, *, initial: Any = None):
        def run(source: _Run, combine: _Function) -> _Run:
            total = next(source, _END) if initial is None else initial
            if total is _END:
                return
            yield total
            for item in source:
                total = combine(total, item)
                yield total

        self._items = run(iter(iterable), _add if func is None else func)


class batched(_Tool):
    def __init__(self, iterable: _Items, n: int) -> None:
        if _index(n) < 1:
            raise ValueError("n must be at least one")
        source = iter(iterable)
        self._items = iter(lambda: tuple(islice(source, n)), ())


class compress(_Tool):
    def __init__(self, data: _Items, selectors: _Items) -> None:
        self._items = (item for item, chosen in zip(data, selectors) if chosen)


class takewhile(_Tool):
    def __init__(self, predicate: _Function, iterable: _Items, /) -> None:
        def run(source: _Run) -> _Run:
            for item in source:
                if not predicate(item):
                    return
                yield item

        self._items = run(iter(iterable))


class dropwhile(_Tool):
    def __init__(self, predicate: _Function, iterable: _Items, /) -> None:
        def run(source: _Run) -> _Run:
            dropping = True
            for item in source:
                dropping = dropping and bool(predicate(item))
                if not dropping:
                    yield item

        self._items = run(iter(iterable))


class filterfalse(_Tool):
    def __init__(self, function: _Function | None, iterable: _Items, /) -> None:
        test = bool if function is None else function
        self._items = (item for item in iterable if not test(item))


class starmap(_Tool):
    def __init__(self, function: _Function, iterable: _Items, /) -> None:
        self._items = (function(*arguments) for arguments in iterable)


class islice(_Tool):
    def __init__(self, iterable: _Items, /, *bounds: int | None) -> None:
        given = slice(*bounds)
        if any(n is not None and (not hasattr(n, "__index__") or _index(n) < 0) for n in bounds):
            raise ValueError("The arguments of islice() must be None or non-negative integers.")
        start, stop, step = given.indices(2**61)

        def run(source: _Run) -> _Run:
            for position, item in zip(range(max(start, stop)), source):
                if position >= start and (position - start) % step == 0:
                    yield item

        self._items = run(iter(iterable))


class pairwise(_Tool):
    def __init__(self, iterable: _Items, /) -> None:
        def run(source: _Run) -> _Run:
            previous = _END
            for item in source:
                if previous is not _END:
                    yield previous, item
                previous = item

        self._items = run(iter(iterable))


class zip_longest(_Tool):
    def __init__(self, *iterables: _Items, fillvalue: Any = None) -> None:
        def run(sources: list[_Run]) -> _Run:
            while True:
                row = [next(source, _END) for source in sources]
                if all(item is _END for item in row):
                    return
                yield tuple([fillvalue if item is _END else item for item in row])

        self._items = run([chain(iter(iterable)) for iterable in iterables])


class groupby(_Tool):
    def __init__(self, iterable: _Items, key: _Function | None = None) -> None:
        self._pairs = ((item if key is None else key(item), item) for item in iterable)
        # The key and item that have been read, but not handed out.
        self._waiting: tuple[Any, Any] | None = None
        self._key = _END
        self._group_count = 0

    def _group_goes_on(self) -> bool:
        self._waiting = self._waiting or next(self._pairs, None)
        if self._waiting is None or self._key is _END:
            return False
        return self._key is self._waiting[0] or bool(self._key == self._waiting[0])

    def _group(self, number: int) -> _Run:
        while number == self._group_count and self._group_goes_on() and self._waiting:
            item = self._waiting[1]
            self._waiting = None
            yield item

    def __next__(self) -> tuple[Any, _Run]:
        self._group_count += 1
        while self._group_goes_on():
            self._waiting = None
        if self._waiting is None:
            raise StopIteration
        self._key = self._waiting[0]
        return self._key, self._group(self._group_count)


def tee(iterable: _Items, n: int = 2, /) -> tuple[_Run, ...]:
    source = iter(iterable)

    def follow(link: list[Any]) -> _Run:
        """All copies walk one chain of [item, next link], which the foremost extends."""
        while True:
            if not link:
                item = next(source, _END)
                if item is _END:
                    return
                link += item, []
            item, link = link
            yield item

    first: list[Any] = []
    return tuple([follow(first) for _ in range(_size(n, "n"))])


def _choices(pool: tuple[Any, ...], length: int, options: Callable[[list[int]], _Items]) -> _Run:
    """Depth first: `options` gives the positions that may follow those chosen so far."""
    if length == 0:
        yield ()
        return
    chosen: list[int] = []
    open_options = [iter(options(chosen))]
    while open_options:
        position = next(open_options[-1], None)
        del chosen[len(open_options) - 1 :]
        if position is None:
            open_options.pop()
            continue
        chosen.append(position)
        if len(chosen) == length:
            yield tuple([pool[i] for i in chosen])
        else:
            open_options.append(iter(options(chosen)))


class product(_Tool):
    def __init__(self, *iterables: _Items, repeat: int = 1) -> None:
        pool: tuple[Any, ...] = ()
        stretches = []
        for iterable in iterables:
            start = len(pool)
            pool += tuple(iterable)
            stretches.append(range(start, len(pool)))
        stretches *= _size(repeat, "repeat")
        self._items = _choices(pool, len(stretches), lambda chosen: stretches[len(chosen)])


class permutations(_Tool):
    def __init__(self, iterable: _Items, r: int | None = None) -> None:
        pool = tuple(iterable)
        length = len(pool) if r is None else _size(r, "r")
        places = range(len(pool) if length <= len(pool) else 0)
        self._items = _choices(pool, length, lambda chosen: [i for i in places if i not in chosen])


class combinations(_Tool):
    def __init__(self, iterable: _Items, r: int) -> None:
        pool = tuple(iterable)
        spare = len(pool) - _size(r, "r")
        self._items = _choices(
            pool, r, lambda chosen: range(chosen[-1] + 1 if chosen else 0, spare + len(chosen) + 1)
        )


class combinations_with_replacement(_Tool):
    def __init__(self, iterable: _Items, r: int) -> None:
        pool = tuple(iterable)
        self._items = _choices(
            pool, _size(r, "r"), lambda chosen: range(chosen[-1] if chosen else 0, len(pool))
        )
