"""The parts of `typing` that make classes."""

from abc import ABCMeta
from collections import namedtuple
from typing import Any, Generic

from _tracelab import calling_module

_NOT_MEMBERS = (
    "__abstractmethods__ __annotations__ __class_getitem__ __doc__ __init__ __module__ "
    "__orig_bases__ __parameters__ __slots__ _abc_registry _is_runtime_protocol"
).split()


def _required_members(cls: type) -> list[str]:
    protocols = [base for base in cls.__mro__ if Protocol in base.__bases__]
    names = [name for base in protocols for name in [*base.__annotations__, *vars(base)]]
    return [name for name in names if name not in _NOT_MEMBERS]


class _ProtocolMeta(ABCMeta):
    def __call__(cls, *args: Any, **keywords: Any) -> Any:
        if Protocol in cls.__bases__:
            raise TypeError("Protocols cannot be instantiated")
        return super().__call__(*args, **keywords)

    def _is_fitted_by(cls, subject: Any) -> bool:
        if Protocol not in cls.__bases__:
            return False
        if "_is_runtime_protocol" not in vars(cls):
            raise TypeError("Instance and class checks need a @runtime_checkable protocol")
        return all(hasattr(subject, name) for name in _required_members(cls))

    def __instancecheck__(cls, instance: Any) -> bool:
        return super().__subclasscheck__(type(instance)) or cls._is_fitted_by(instance)

    def __subclasscheck__(cls, subclass: type) -> bool:
        if "_is_runtime_protocol" in vars(cls) and cls._is_fitted_by(subclass):
            return True
        return super().__subclasscheck__(subclass)


class Protocol(Generic, metaclass=_ProtocolMeta):  # type: ignore[misc]
    __module__ = "typing"
    __slots__ = ()


def runtime_checkable(cls: Any) -> Any:
    if Protocol not in cls.__bases__:
        raise TypeError("@runtime_checkable can be only applied to protocol classes")
    cls._is_runtime_protocol = True
    return cls


class _RecordMeta(type):
    """Lets a class be called, with a name and fields, in place of a class statement."""

    def __call__(cls, typename: str, fields: Any = (), /, **keywords: Any) -> Any:
        members = {"__annotations__": dict(fields), "__module__": calling_module()}
        return type(cls)(typename, (cls,), members, **keywords)


class _NamedTupleMeta(_RecordMeta):
    def __new__(mcls, name: str, bases: Any, members: Any) -> Any:
        if not bases:
            return super().__new__(mcls, name, bases, members)
        hints = members.get("__annotations__", {})
        defaults = []
        for field in hints:
            if field in members:
                defaults.append(members.pop(field))
            elif defaults:
                raise TypeError(f"Non-default namedtuple field {field} cannot follow a default")
        made = namedtuple(name, hints, defaults=defaults)  # type: ignore[misc]
        made.__qualname__ = members.pop("__qualname__", name)
        for member, value in members.items():
            if member in ("__new__", "__init__", "_fields", "_make", "_replace", "_asdict"):
                raise AttributeError(f"Cannot overwrite NamedTuple attribute {member}")
            setattr(made, member, value)
        return made


class NamedTuple(metaclass=_NamedTupleMeta):
    __module__ = "typing"


class _TypedDictMeta(_RecordMeta):
    def __new__(mcls, name: str, bases: Any, members: Any, total: bool = True) -> Any:
        own = members.get("__annotations__", {})
        hints, optional = {}, set()
        for base in bases:
            hints.update(base.__annotations__)
            optional |= base.__optional_keys__
        for key, hint in own.items():
            marker = getattr(hint, "_name", None)
            if marker == "NotRequired" or not (total or marker == "Required"):
                optional.add(key)
        hints.update(own)
        members.update(__annotations__=hints, __total__=total)
        members["__optional_keys__"] = frozenset(optional)
        members["__required_keys__"] = frozenset(hints) - optional
        return super().__new__(mcls, name, (dict,), members)

    def __call__(cls, /, *args: Any, **keywords: Any) -> Any:
        return (super().__call__ if cls is TypedDict else dict)(*args, **keywords)

    def __instancecheck__(cls, instance: Any) -> bool:
        raise TypeError("TypedDict does not support instance and class checks")


class TypedDict(metaclass=_TypedDictMeta):
    __module__ = "typing"
