"""Tools for `with` statements."""

from abc import ABC, abstractmethod
from functools import wraps
from typing import Any

from _tracelab import GenericAlias

__lacks__ = "AbstractAsyncContextManager AsyncExitStack aclosing asynccontextmanager chdir"


class AbstractContextManager(ABC):
    __class_getitem__: Any = classmethod(GenericAlias)

    def __enter__(self) -> Any:
        return self

    @abstractmethod
    def __exit__(self, *failure: object) -> Any:
        return None

    @classmethod
    def __subclasshook__(cls, subclass: type) -> Any:
        fits = hasattr(subclass, "__enter__") and hasattr(subclass, "__exit__")
        return (cls is AbstractContextManager and fits) or NotImplemented


class ContextDecorator:
    def _recreate_cm(self) -> Any:
        return self

    def __call__(self, func: Any) -> Any:
        @wraps(func)
        def inner(*args: Any, **keywords: Any) -> Any:
            with self._recreate_cm():
                return func(*args, **keywords)

        return inner


class _GeneratorContextManager(ContextDecorator):
    def __init__(self, start: Any) -> None:
        self._start = start
        self.gen = start()

    def _recreate_cm(self) -> Any:
        return _GeneratorContextManager(self._start)

    def __enter__(self) -> Any:
        # A second use fails here, with the same type as in CPython.
        del self._start
        for value in self.gen:
            return value
        raise RuntimeError("generator didn't yield")

    def __exit__(
        self, kind: type[BaseException] | None, exception: BaseException | None, traceback: object
    ) -> bool:
        if kind is None:
            for _ in self.gen:
                raise RuntimeError("generator didn't stop")
            return False
        try:
            self.gen.throw(exception)
        except StopIteration as stop:
            return stop is not exception
        except BaseException as raised:
            was_stop = isinstance(exception, StopIteration) and raised.__cause__ is exception
            if raised is not exception and not was_stop:
                raise
            thrown: Any = exception
            thrown.__traceback__ = traceback
            return False
        raise RuntimeError("generator didn't stop after throw()")


def contextmanager(func: Any) -> Any:
    @wraps(func)
    def helper(*args: Any, **keywords: Any) -> Any:
        return _GeneratorContextManager(lambda: func(*args, **keywords))

    return helper


class nullcontext:
    def __init__(self, enter_result: Any = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> Any:
        return self.enter_result

    def __exit__(self, *failure: object) -> None:
        pass


class closing(nullcontext):
    def __init__(self, thing: Any) -> None:
        self.enter_result = self.thing = thing

    def __exit__(self, *failure: object) -> None:
        self.thing.close()


class suppress:
    def __init__(self, *exceptions: type) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(
        self, kind: type[BaseException] | None, exception: BaseException | None, traceback: object
    ) -> bool:
        return isinstance(exception, self._exceptions)


class redirect_stdout:
    _stream = "stdout"

    def __init__(self, new_target: Any) -> None:
        self._target = new_target
        self._earlier: list[Any] = []

    def _swap(self, target: Any) -> Any:
        import sys

        earlier = getattr(sys, self._stream)
        setattr(sys, self._stream, target)
        return earlier

    def __enter__(self) -> Any:
        self._earlier.append(self._swap(self._target))
        return self._target

    def __exit__(self, *failure: object) -> None:
        self._swap(self._earlier.pop())


class redirect_stderr(redirect_stdout):
    _stream = "stderr"


class ExitStack:
    def __init__(self) -> None:
        self._exits: list[Any] = []

    def enter_context(self, cm: Any) -> Any:
        if not isinstance(cm, AbstractContextManager):
            name = type(cm).__name__
            raise TypeError(f"'{name}' object does not support the context manager protocol")
        entered = cm.__enter__()
        self.push(cm)
        return entered

    def push(self, exit: Any) -> Any:
        self._exits.append(getattr(exit, "__exit__", exit))
        return exit

    def callback(self, callback: Any, /, *args: Any, **keywords: Any) -> Any:
        def call_back(*failure: Any) -> None:
            callback(*args, **keywords)

        self.push(call_back)
        return callback

    def pop_all(self) -> Any:
        heir = type(self)()
        heir._exits, self._exits = self._exits, []
        return heir

    def close(self) -> None:
        self.__exit__(None, None, None)

    def __enter__(self) -> Any:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, exception: BaseException | None, traceback: object
    ) -> bool:
        pending = exception
        while self._exits:
            failure = (type(pending), pending, pending.__traceback__) if pending else (None,) * 3
            try:
                if self._exits.pop()(*failure):
                    pending = None
            except BaseException as raised:  # noqa: BLE001
                pending = raised
        if pending is not None and pending is not exception:
            raise pending
        return pending is None and exception is not None
