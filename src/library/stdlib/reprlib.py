"""A guard for the repr of containers that may hold themselves."""

from typing import Any

__lacks__ = "Repr repr"


def recursive_repr(fillvalue: str = "...") -> Any:
    def decorate(function: Any) -> Any:
        running: set[int] = set()

        def __repr__(self: Any) -> str:
            if id(self) in running:
                return fillvalue
            running.add(id(self))
            try:
                return function(self)
            finally:
                running.discard(id(self))

        return __repr__

    return decorate
