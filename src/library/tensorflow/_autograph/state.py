"""The variables that an `if` or a loop carries, and the marks for those without a value."""

from collections.abc import Callable, Sequence
from typing import Any

from _tracelab import with_fix
from tensorflow._core import Tensor, Variable

_TENSOR_LIKE = (Tensor, Variable)


def is_tensor_like(value: object) -> bool:
    return isinstance(value, _TENSOR_LIKE)


class Undefined:
    """Stands in a variable that has no value yet, so that reading the state does not fail."""

    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return self.name


class UndefinedReturnValue:
    """The result of a function that has not reached a `return`."""


def ld(value: Any) -> Any:
    if type(value) is Undefined:
        raise with_fix(
            UnboundLocalError(f"'{value.name}' is read before it has a value"),
            f"Give '{value.name}' a value before the 'if' or loop that sets it.",
        )
    return value


def ldu(load: Callable[[], Any], name: str) -> Any:
    """Reads an attribute or an item that may not exist yet."""
    try:
        return load()
    except (AttributeError, KeyError, NameError):
        return Undefined(name)


def describe(name: str) -> str:
    """A state variable, as an error message should call it."""
    return "The returned value" if name.startswith("retval_") else f"'{name}'"


class State:
    def __init__(
        self,
        getter: Callable[[], tuple[Any, ...]],
        setter: Callable[[Sequence[Any]], None],
        names: Sequence[str],
    ) -> None:
        self._getter = getter
        self._setter = setter
        self.names = names

    def get(self) -> tuple[Any, ...]:
        return self._getter()

    def set(self, values: Sequence[Any]) -> None:
        self._setter(values)


class StateWithHidden(State):
    """The user's state after one more variable, such as a loop's index."""

    def __init__(self, state: State, hidden: Any) -> None:
        super().__init__(state.get, state.set, ("<hidden>", *state.names))
        self.hidden = hidden

    def get(self) -> tuple[Any, ...]:
        return (self.hidden, *self._getter())

    def set(self, values: Sequence[Any]) -> None:
        self.hidden = values[0]
        self._setter(values[1:])
