"""Weak references. The containers are loaded when first asked for."""

from _weakref import ref
from typing import Any, ClassVar

__lacks__ = "CallableProxyType ProxyType ProxyTypes getweakrefcount getweakrefs proxy"

ReferenceType = ref


def __getattr__(name: str) -> Any:
    if name not in ("WeakKeyDictionary", "WeakValueDictionary", "WeakSet"):
        raise AttributeError(f"module 'weakref' has no attribute '{name}'")
    import _weak_containers

    return getattr(_weak_containers, name)


class WeakMethod(ref):
    def __new__(cls, meth: Any, callback: Any = None) -> Any:
        self: Any = ref.__new__(cls, meth.__self__, callback)
        self._function, self._bind = meth.__func__, type(meth)
        return self

    def __call__(self: Any) -> Any:
        instance = ref.__call__(self)
        return None if instance is None else self._bind(self._function, instance)


class finalize:
    __lacks__ = "atexit peek"
    _pending: ClassVar[dict[Any, Any]] = {}

    def __init__(self, obj: Any, func: Any, /, *args: Any, **keywords: Any) -> None:
        self._pending[self] = ref(obj, self), func, args, keywords

    def __call__(self, _: Any = None) -> Any:
        if not self.alive:
            return None
        _, func, args, keywords = self._pending.pop(self)
        return func(*args, **keywords)

    @property
    def alive(self) -> bool:
        return self in self._pending

    def detach(self) -> Any:
        entry = self._pending.pop(self, None)
        return entry and (entry[0](), *entry[1:])
