"""The names that Keras gives to objects, and the paths that nested scopes give to variables."""

from typing import Any, ClassVar, Self

import tensorflow as tf

name_counts: dict[str, int] = {}


def snake_case(name: str) -> str:
    """`Conv2D` is conv2d, `ReLU` re_lu and `RMSprop` rm_sprop."""
    letters = []
    for before, letter, after in zip(f" {name}", name, f"{name[1:]} "):
        if letter.isupper() and (before.islower() or (before != " " and after.islower())):
            letters.append("_")
        letters.append(letter.lower())
    return "".join(letters)


def auto_name(class_name: str) -> str:
    stem = snake_case(class_name)
    count = name_counts.get(stem, 0)
    name_counts[stem] = count + 1
    return f"{stem}_{count}" if count else stem


def checked_name(name: Any) -> str:
    if not isinstance(name, str) or "/" in name:
        raise ValueError(f"A name in Keras must be a string without '/', not {name!r}")
    return name


class name_scope:
    """Also a tf.name_scope. An object that is already inside its own scope stays there."""

    _open: ClassVar[list["name_scope"]] = []

    def __init__(self, name: str, caller: object = None) -> None:
        self.name = checked_name(name)
        self._caller = caller
        self._path = ""
        self._tensorflow_scope = tf.name_scope(name)

    def __enter__(self) -> Self:
        if self._caller is None or not self._open or self._open[-1]._caller is not self._caller:
            # A layer keeps the path under which it was first used.
            parent = getattr(self._caller, "_parent_path", None)
            self._path = join_path(current_path() if parent is None else parent, self.name)
            self._open.append(self)
            self._tensorflow_scope.__enter__()
        return self

    def __exit__(self, *exception: object) -> None:
        if self._open[-1] is self:
            self._open.pop()
            self._tensorflow_scope.__exit__(*exception)


def join_path(parent: str, name: str) -> str:
    return f"{parent}/{name}" if parent else name


def current_path() -> str:
    return name_scope._open[-1]._path if name_scope._open else ""
