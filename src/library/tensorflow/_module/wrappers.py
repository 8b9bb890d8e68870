"""What a list, dict or tuple becomes as an attribute of a tf.Module.

TensorFlow wraps them to follow their changes, and the wrappers show when they are printed. A wrapper
and the container that was assigned stay one and the same: a change to either shows in both.
"""

import copy
from collections.abc import Callable
from typing import Any

from tensorflow._core import Variable

_HOME = "tensorflow.python.trackable.data_structures"
_READERS = "__contains__ __eq__ __getitem__ __iter__ __len__ __ne__ __reversed__"


class Trackable:
    """What makes a tuple that holds it worth wrapping."""


def report_change(owner: object) -> None:
    """Lets a checkpoint restore what `owner` has gained since it was read."""
    if on_change := vars(owner).get("_on_change"):
        on_change()


class AutoTrackable(Trackable):
    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, wrap(value))
        report_change(self)


def _reader(name: str) -> Callable[..., Any]:
    return lambda self, *args: getattr(self._wrapped, name)(*[_unwrap(arg) for arg in args])


def _writer(name: str) -> Callable[..., Any]:
    def write(self: Any, *args: Any, **kwargs: Any) -> Any:
        result = getattr(self._wrapped, name)(*args, **kwargs)
        self._follow()
        report_change(self)
        return self if result is self._wrapped else result

    return write


def _forward[T: type](readers: str, writers: str) -> Callable[[T], T]:
    def add_methods(cls: T) -> T:
        for names, make in ((f"{_READERS} {readers}", _reader), (writers, _writer)):
            for name in names.split():
                setattr(cls, name, make(name))
        return cls

    return add_methods


class _Wrapper(Trackable):
    _wrapped: Any

    def copy(self) -> Any:
        return wrap(self._wrapped.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        return wrap(copy.deepcopy(self._wrapped, memo))


@_forward(
    "__add__ __mul__ __rmul__ count index",
    "__delitem__ __iadd__ __imul__ __setitem__ clear extend insert pop remove reverse sort",
)
class ListWrapper(_Wrapper, list[Any]):
    __module__ = _HOME
    # A checkpoint knows its items by position.
    _has_moved_state = False

    def __init__(self, values: list[Any]) -> None:
        self._wrapped = values
        self._follow()

    def _follow(self) -> None:
        self._wrapped[:] = map(wrap, self._wrapped)
        for old, new in zip(list.__iter__(self), self._wrapped + [None] * list.__len__(self)):
            if old is not new and isinstance(old, (Trackable, Variable)):
                self._has_moved_state = True
        list.__setitem__(self, slice(None), self._wrapped)

    def append(self, value: Any) -> None:
        self._wrapped.append(wrap(value))
        list.append(self, self._wrapped[-1])
        report_change(self)

    def __repr__(self) -> str:
        return f"ListWrapper({self._wrapped!r})"


@_forward(
    "__or__ get items keys values",
    "__delitem__ __ior__ __setitem__ clear pop popitem setdefault update",
)
class _DictWrapper(_Wrapper, dict[Any, Any]):
    __module__ = _HOME

    def __init__(self, values: dict[Any, Any] | None = None) -> None:
        self._wrapped = {} if values is None else values
        self._follow()

    def _follow(self) -> None:
        self._wrapped.update({key: wrap(value) for key, value in self._wrapped.items()})
        dict.clear(self)
        dict.update(self, self._wrapped)

    def __str__(self) -> str:
        return str(self._wrapped)

    def __repr__(self) -> str:
        return f"DictWrapper({self._wrapped!r})"


class _TupleWrapper(Trackable, tuple[Any, ...]):
    __module__ = _HOME

    def __str__(self) -> str:
        return tuple.__repr__(self)

    def __repr__(self) -> str:
        return f"_TupleWrapper({self})"


def _unwrap(value: Any) -> Any:
    return value._wrapped if isinstance(value, _Wrapper) else value


def wrap(value: Any) -> Any:
    cls = type(value)
    if cls is list:
        return ListWrapper(value)
    if cls is dict or cls.__name__ == "OrderedDict":
        return _DictWrapper(value)
    if cls is tuple:
        items = [wrap(item) for item in value]
        if any(isinstance(item, (Trackable, Variable)) for item in items):
            return _TupleWrapper(items)
    return value
