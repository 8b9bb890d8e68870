"""How layers, metrics and optimizers learn of the state that is stored in their attributes."""

from collections.abc import Iterable
from typing import Any

from _tracelab import with_fix
from tensorflow._module.wrappers import report_change


class Owner:
    """Keeps what it is given of the classes in `_tracked_classes`, in order, and once each."""

    _tracked_classes: tuple[type, ...] = ()
    _is_locked = False

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(name, self._track(value))
        report_change(self)

    def _set_untracked(self, **attributes: Any) -> None:
        vars(self).update(attributes)
        report_change(self)

    def _tracked(self, cls: type) -> list[Any]:
        return [part for part in vars(self).get("_parts", {}).values() if isinstance(part, cls)]

    def _untrack(self, part: object) -> None:
        vars(self).get("_parts", {}).pop(id(part), None)

    def _track(self, value: Any) -> Any:
        kind = type(value)
        if kind is list or kind is dict:
            container = TrackedList() if kind is list else TrackedDict()
            container._owner = self
            container._take(value)
            return container
        if kind is tuple:
            return tuple(map(self._track, value))
        if isinstance(value, (tuple, set, dict)):
            self._track(list(value.values() if isinstance(value, dict) else value))
        elif isinstance(value, self._tracked_classes):
            parts = vars(self).setdefault("_parts", {})
            if self._is_locked and id(value) not in parts:
                raise with_fix(
                    ValueError("A layer that is built cannot gain variables or layers"),
                    "Create them in __init__ or build, not in call.",
                )
            parts[id(value)] = value
        return value


class TrackedList(list[Any]):
    # A copy that tf.nest makes belongs to nobody.
    _owner = Owner()

    def append(self, value: Any) -> None:
        super().append(self._owner._track(value))

    def insert(self, index: Any, value: Any) -> None:
        super().insert(index, self._owner._track(value))

    def extend(self, values: Iterable[Any]) -> None:
        super().extend(map(self._owner._track, values))

    def pop(self, index: Any = -1) -> Any:
        self._owner._untrack(self[index])
        return super().pop(index)

    def remove(self, value: Any) -> None:
        self.pop(self.index(value))

    def clear(self) -> None:
        while self:
            self.pop()

    _take = extend


class TrackedDict(dict[Any, Any]):
    _owner = Owner()

    def __setitem__(self, key: Any, value: Any) -> None:
        super().__setitem__(key, self._owner._track(value))

    def update(self, mapping: Any) -> None:  # type: ignore[override]
        for key, value in mapping.items():
            self[key] = value

    def pop(self, key: Any, default: Any = None) -> Any:
        self._owner._untrack(self.get(key))
        return super().pop(key, default)

    _take = update


def distinct(items: Iterable[Any]) -> list[Any]:
    return list({id(item): item for item in items}.values())
