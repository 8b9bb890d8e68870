"""Tools for functions."""

from collections.abc import Callable, Iterable
from typing import Any

from _tracelab import GenericAlias, UnionType

WRAPPER_ASSIGNMENTS = ("__module__", "__name__", "__qualname__", "__doc__", "__annotations__")
WRAPPER_UPDATES = ("__dict__",)
_MISSING: Any = object()


def update_wrapper(
    wrapper: Any, wrapped: Any, assigned: Any = WRAPPER_ASSIGNMENTS, updated: Any = WRAPPER_UPDATES
) -> Any:
    for name in assigned:
        if (value := getattr(wrapped, name, _MISSING)) is not _MISSING:
            setattr(wrapper, name, value)
    for name in updated:
        getattr(wrapper, name).update(getattr(wrapped, name, {}))
    wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(wrapped: Any, assigned: Any = WRAPPER_ASSIGNMENTS, updated: Any = WRAPPER_UPDATES) -> Any:
    return lambda wrapper: update_wrapper(wrapper, wrapped, assigned, updated)


def reduce(function: Any, iterable: Iterable[Any], initial: Any = _MISSING, /) -> Any:
    total = initial
    for item in iterable:
        total = item if total is _MISSING else function(total, item)
    if total is _MISSING:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total


class partial:
    __slots__ = ("__dict__", "args", "func", "keywords")
    __class_getitem__: Any = classmethod(GenericAlias)
    func: Any
    args: tuple[Any, ...]
    keywords: dict[str, Any]

    def __new__(cls, func: Any, /, *args: Any, **keywords: Any) -> Any:
        if not callable(func):
            raise TypeError("the first argument must be callable")
        if type(func) is partial and not vars(func):
            func, args, keywords = func.func, func.args + args, func.keywords | keywords
        self = object.__new__(cls)
        self.func, self.args, self.keywords = func, args, keywords
        return self

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        return self.func(*self.args, *args, **self.keywords | keywords)

    def __repr__(self) -> str:
        listed = [repr(value) for value in (self.func, *self.args)]
        listed += [f"{name}={value!r}" for name, value in self.keywords.items()]
        name = "functools.partial" if type(self) is partial else type(self).__name__
        return f"{name}({', '.join(listed)})"


class partialmethod:
    def __init__(self, func: Any, /, *args: Any, **keywords: Any) -> None:
        self.func, self.args, self.keywords = func, args, keywords

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            return lambda first, *args, **keywords: self.__get__(first)(*args, **keywords)
        return partial(self.func, instance, *self.args, **self.keywords)


class cached_property:
    def __init__(self, func: Any) -> None:
        self.func = func
        self.__doc__ = func.__doc__

    def __set_name__(self, owner: type, name: str) -> None:
        self.attrname = name

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        if instance is None:
            return self
        known = vars(instance)
        value = known[self.attrname] = self.func(instance)
        return value


def _cache_info(*counts: Any) -> Any:
    from collections import namedtuple

    fields = "hits misses maxsize currsize"
    return namedtuple("CacheInfo", fields)(*counts)  # type: ignore[operator]


class _lru_cache_wrapper:
    __slots__ = ("__dict__", "_function", "_hits", "_maxsize", "_misses", "_results", "_typed")

    def __init__(self, function: Any, maxsize: int | None, typed: bool) -> None:
        self._function, self._maxsize, self._typed = function, maxsize, typed
        self.cache_clear()

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        key: Any = (args, *keywords.items())
        if self._typed:
            key += tuple(map(type, (*args, *keywords.values())))
        elif len(args) == 1 and not keywords and type(args[0]) in (int, str):
            key = args[0]
        results = self._results
        if key in results:
            self._hits += 1
            result = results.pop(key)
        else:
            self._misses += 1
            result = self._function(*args, **keywords)
        results[key] = result
        if self._maxsize is not None and len(results) > self._maxsize:
            del results[next(iter(results))]
        return result

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        from types import MethodType

        return self if instance is None else MethodType(self, instance)

    def cache_info(self) -> Any:
        return _cache_info(self._hits, self._misses, self._maxsize, len(self._results))

    def cache_parameters(self) -> dict[str, Any]:
        return {"maxsize": self._maxsize, "typed": self._typed}

    def cache_clear(self) -> None:
        self._results: dict[Any, Any] = {}
        self._hits = self._misses = 0


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if callable(maxsize):
        return lru_cache(typed=typed)(maxsize)
    limit = None if maxsize is None else max(maxsize, 0)
    return lambda function: update_wrapper(_lru_cache_wrapper(function, limit, typed), function)


def cache(user_function: Any, /) -> Any:
    return lru_cache(None)(user_function)


def cmp_to_key(mycmp: Callable[[Any, Any], Any]) -> type:
    class KeyWrapper:
        def __init__(self, obj: Any) -> None:
            self.obj = obj

        def __lt__(self, other: Any) -> Any:
            return mycmp(self.obj, other.obj) < 0

        def __gt__(self, other: Any) -> Any:
            return mycmp(self.obj, other.obj) > 0

        def __le__(self, other: Any) -> Any:
            return mycmp(self.obj, other.obj) <= 0

        def __eq__(self, other: Any) -> Any:  # noqa: PYI032
            return mycmp(self.obj, other.obj) == 0

    return KeyWrapper


def _derived_ordering(known: str, wanted: str) -> Any:
    is_opposite = known[2] != wanted[2]

    def compare(self: Any, other: Any) -> Any:
        holds = getattr(type(self), known)(self, other)
        if holds is NotImplemented:
            return holds
        if is_opposite:
            holds = not holds
            if known[3] != wanted[3]:
                return holds
        return (holds or self == other) if wanted[3] == "e" else (holds and self != other)

    return compare


def total_ordering(cls: type) -> type:
    names = ("__lt__", "__le__", "__gt__", "__ge__")
    known = [name for name in names if getattr(cls, name) is not getattr(object, name)]
    if not known:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    for name in names:
        if name not in known:
            setattr(cls, name, _derived_ordering(known[0], name))
    return cls


def singledispatch(func: Any) -> Any:
    registry: dict[Any, Any] = {object: func}

    def dispatch(cls: type) -> Any:
        # An abstract class ranks just after the last class of the order that belongs to it.
        def distance(candidate: type) -> tuple[int, bool, int]:
            last = max(at for at, base in enumerate(cls.__mro__) if issubclass(base, candidate))
            return last, candidate is not cls.__mro__[last], -len(candidate.__mro__)

        return registry[min([known for known in registry if issubclass(cls, known)], key=distance)]

    def register(cls: Any, func: Any = None) -> Any:
        if not isinstance(cls, (type, UnionType)) and not hasattr(cls, "__origin__"):
            from typing import get_type_hints

            for hint in get_type_hints(cls).values():
                return register(hint, cls)
            raise TypeError("register() needs a class, or a function with an annotation")
        if func is None:
            return lambda func: register(cls, func)
        registry.update(dict.fromkeys(getattr(cls, "__args__", [cls]), func))
        return func

    def wrapper(*args: Any, **keywords: Any) -> Any:
        if not args:
            raise TypeError(f"{func.__name__} requires at least 1 positional argument")
        return dispatch(args[0].__class__)(*args, **keywords)

    vars(wrapper).update(register=register, dispatch=dispatch, registry=registry)
    return update_wrapper(wrapper, func)


class singledispatchmethod:
    def __init__(self, func: Any) -> None:
        self.dispatcher = singledispatch(func)
        self.register = self.dispatcher.register

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        def method(first: Any, /, *args: Any, **keywords: Any) -> Any:
            chosen = self.dispatcher.dispatch(first.__class__)
            return chosen.__get__(instance, owner)(first, *args, **keywords)

        return method
