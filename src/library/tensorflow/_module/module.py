"""tf.Module: an object that finds the variables and modules among its attributes."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

from tensorflow import _nest as nest
from tensorflow._core import Variable, export
from tensorflow._module.wrappers import AutoTrackable
from tensorflow._values.scopes import name_scope


def _snake_case(name: str) -> str:
    letters = []
    for before, letter, after in zip(f" {name}", name, f"{name[1:]} "):
        ends_word = before.islower() or before.isdigit()
        if letter.isupper() and (ends_word or (before != " " and after.islower())):
            letters.append("_")
        letters.append(letter.lower())
    return "".join(letters)


def _members(module: "Module", seen: set[int]) -> Iterator[Any]:
    """Each leaf of its attributes once, in order of their names; then those of its submodules."""
    submodules = []
    for _, attribute in sorted(vars(module).items()):
        for leaf in nest.flatten(attribute):
            if id(leaf) not in seen:
                seen.add(id(leaf))
                yield leaf
                if isinstance(leaf, Module):
                    submodules.append(leaf)
    for submodule in submodules:
        yield from _members(submodule, seen)


@export("Module")
class Module(AutoTrackable):
    __module__ = "tensorflow.python.module.module"

    def __init__(self, name: str | None = None) -> None:
        if name is None:
            name = _snake_case(type(self).__name__)
        elif not (name.isascii() and name.isidentifier()):
            raise ValueError(f"A module's name must be a Python identifier, and {name!r} is not")
        self._name = name
        with name_scope(name) as scope:
            self._name_scope = name_scope(scope)

    @property
    def name(self) -> str:
        return self._name

    @property
    def name_scope(self) -> name_scope:
        return self._name_scope

    @property
    def variables(self) -> tuple[Variable, ...]:
        return self._find(Variable)

    @property
    def trainable_variables(self) -> tuple[Variable, ...]:
        return tuple(variable for variable in self.variables if variable.trainable)

    @property
    def non_trainable_variables(self) -> tuple[Variable, ...]:
        return tuple(variable for variable in self.variables if not variable.trainable)

    @property
    def submodules(self) -> tuple["Module", ...]:
        return self._find(Module)

    def _find(self, cls: type) -> tuple[Any, ...]:
        return tuple(member for member in _members(self, {id(self)}) if isinstance(member, cls))

    @classmethod
    def with_name_scope(cls, method: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(method)
        def method_with_name_scope(self: Module, *args: Any, **kwargs: Any) -> Any:
            with self.name_scope:
                return method(self, *args, **kwargs)

        return method_with_name_scope
