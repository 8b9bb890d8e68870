"""Where the parts of Keras that Tracelab lacks come to an end."""

from collections.abc import Callable
from typing import Any, NoReturn

from _tracelab import unsupported
from keras._naming import snake_case


def lacking(module: str) -> Callable[[str], NoReturn]:
    """A module's `__getattr__`. Keras has too many names to ship, so each public one may be real."""

    def refuse(name: str) -> NoReturn:
        if not name.startswith("_"):
            unsupported(f"`{module}.{name}`")
        raise AttributeError(f"module '{module}' has no attribute '{name}'")

    return refuse


def refuse_options(owner: object, **options: object) -> None:
    """Each of these arguments is real, and is taken only while it is left off."""
    for name, value in options.items():
        if value:
            unsupported(f"the argument `{name}` of Keras's `{type(owner).__name__}`")


def take_lacking(owner: object, keywords: dict[str, Any], names: str) -> None:
    """Removes these arguments from `keywords`, and refuses those that are in use."""
    refuse_options(owner, **{name: keywords.pop(name, None) for name in names.split()})


def resolve(identifier: Any, members: dict[str, Any]) -> Any:
    """What a module's `get` gives: the member that a string names, and an instance for a class."""
    if isinstance(identifier, str):
        spellings = {snake_case(name): member for name, member in members.items()} | members
        if identifier.startswith("_") or not callable(spellings.get(identifier)):
            unsupported(f"{identifier!r} in `{members['__name__']}`")
        identifier = spellings[identifier]
    elif isinstance(identifier, dict):
        unsupported("Keras objects given as a configuration")
    return identifier() if isinstance(identifier, type) else identifier
