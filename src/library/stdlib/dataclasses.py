"""Classes whose methods are written from their annotations."""

from reprlib import recursive_repr
from typing import Any

from _tracelab import GenericAlias, MappingProxyType, calling_module, run_source


class FrozenInstanceError(AttributeError):
    pass


class _MISSING_TYPE:
    pass


class _Factory:
    def __repr__(self) -> str:
        return "<factory>"


MISSING: Any = _MISSING_TYPE()
KW_ONLY = object()
_FACTORY = _Factory()


class InitVar:
    def __init__(self, type: Any) -> None:
        self.type = type

    def __class_getitem__(cls, type: Any) -> Any:
        return InitVar(type)


class Field:
    __class_getitem__: Any = classmethod(GenericAlias)

    def __init__(self, **options: Any) -> None:
        self.name = self.type = None
        vars(self).update(options)


def field(
    *,
    default: Any = MISSING,
    default_factory: Any = MISSING,
    init: bool = True,
    repr: bool = True,
    hash: bool | None = None,
    compare: bool = True,
    metadata: Any = None,
    kw_only: Any = MISSING,
) -> Any:
    if default is not MISSING and default_factory is not MISSING:
        raise ValueError("cannot specify both default and default_factory")
    metadata = MappingProxyType({} if metadata is None else metadata)
    return Field(**locals())


def _role(hint: Any) -> str:
    """The marker that an annotation starts with, or "" for a plain field."""
    if hint is KW_ONLY:
        return "KW_ONLY"
    if hint is InitVar or isinstance(hint, InitVar):
        return "InitVar"
    text = hint if isinstance(hint, str) else str(getattr(hint, "_name", ""))
    name = text.partition("[")[0].rpartition(".")[2]
    return name if name in ("ClassVar", "InitVar", "KW_ONLY") else ""


def _collect_fields(cls: type, kw_only: bool) -> dict[str, Any]:
    collected: dict[str, Any] = {}
    for base in reversed(cls.__mro__[1:]):
        collected.update(getattr(base, "__dataclass_fields__", {}))
    for name, hint in cls.__annotations__.items():
        if (role := _role(hint)) == "KW_ONLY":
            kw_only = True
            continue
        given: Any = getattr(cls, name, MISSING)
        if not isinstance(given, Field):
            is_slot = type(given).__name__ == "member_descriptor"
            given = field(default=MISSING if is_slot else given)
        elif vars(given)["default"] is MISSING:
            delattr(cls, name)
        else:
            setattr(cls, name, vars(given)["default"])
        given.name, given.type, given._role = name, hint, role
        if given.kw_only is MISSING:
            given.kw_only = kw_only
        if not role and type(given.default).__hash__ is None:
            raise ValueError(
                f"mutable default {type(given.default)} for field {name} is not allowed: "
                "use default_factory"
            )
        collected[name] = given
    for name, value in vars(cls).items():
        if isinstance(value, Field):
            raise TypeError(f"{name!r} is a field but has no type annotation")
    return collected


def _write_init(cls: type, members: list[Any], frozen: bool) -> Any:
    scope: dict[str, Any] = {"_FACTORY": _FACTORY, "_set": object.__setattr__}
    positional: list[str] = []
    keyword_only: list[str] = []
    body = ["pass"]
    for member in members:
        name = value = parameter = member.name
        if member.default_factory is not MISSING:
            scope[f"_{name}_"] = member.default_factory
            parameter += "=_FACTORY"
            value = f"_{name}_()" + (f" if {name} is _FACTORY else {name}" if member.init else "")
        elif member.default is not MISSING:
            scope[f"_{name}_"] = member.default
            parameter += f"=_{name}_"
            value = name if member.init else f"_{name}_"
        elif not member.init:
            continue
        elif not member.kw_only and positional and "=" in positional[-1]:
            raise TypeError(f"non-default argument {name!r} follows default argument")
        if member.init:
            (keyword_only if member.kw_only else positional).append(parameter)
        if not member._role:
            body.append(f"_set(self, {name!r}, {value})" if frozen else f"self.{name} = {value}")
    if hasattr(cls, "__post_init__"):
        body.append(f"self.__post_init__({', '.join([m.name for m in members if m._role])})")
    parameters = ", ".join(positional + (["*", *keyword_only] if keyword_only else []))
    init = run_source(f"def __init__(self, {parameters}): {'; '.join(body)}\n__init__", scope)
    init.__qualname__ = f"{cls.__qualname__}.__init__"
    init.__annotations__ = {m.name: m.type for m in members if m.init} | {"return": None}
    return init


def _values(instance: Any, names: list[str]) -> tuple[Any, ...]:
    return tuple([getattr(instance, name) for name in names])


def _comparison(operator: str, names: list[str]) -> Any:
    def compare(self: Any, other: Any) -> Any:
        if other.__class__ is not self.__class__:
            return NotImplemented
        return getattr(tuple, operator)(_values(self, names), _values(other, names))

    return compare


def _write_repr(names: list[str]) -> Any:
    def show(self: Any) -> str:
        listed = ", ".join([f"{name}={getattr(self, name)!r}" for name in names])
        return f"{type(self).__qualname__}({listed})"

    return recursive_repr()(show)


def _refusal(cls: Any, method: str, verb: str) -> Any:
    def refuse(self: Any, name: str, *value: Any) -> None:
        if "__dataclass_fields__" in vars(type(self)) or name in cls.__dataclass_fields__:
            raise FrozenInstanceError(f"cannot {verb} field {name!r}")
        getattr(object, method)(self, name, *value)

    return refuse


class _Signature:
    """The docstring of a class that has none, written when it is read."""

    def __get__(self, instance: Any, cls: type) -> str:
        from inspect import signature

        return cls.__name__ + str(signature(cls)).removesuffix(" -> None")


def _with_slots(cls: type, names: list[str]) -> type:
    members = {name: value for name, value in vars(cls).items() if name not in names}
    members.update(__slots__=tuple(names), __qualname__=cls.__qualname__)
    return type(cls)(cls.__name__, cls.__bases__, members)  # type: ignore[misc]


def dataclass(
    cls: Any = None,
    /,
    *,
    init: bool = True,
    repr: bool = True,
    eq: bool = True,
    order: bool = False,
    unsafe_hash: bool = False,
    frozen: bool = False,
    match_args: bool = True,
    kw_only: bool = False,
    slots: bool = False,
    weakref_slot: bool = False,
) -> Any:
    def decorate(cls: Any) -> Any:
        if order and not eq:
            raise ValueError("eq must be true if order is true")
        if getattr(cls, "__dataclass_frozen__", frozen) != frozen:
            raise TypeError("a dataclass and its bases must all be frozen, or none of them")
        cls.__dataclass_frozen__ = frozen
        cls.__dataclass_fields__ = _collect_fields(cls, kw_only)
        passed = [m for m in cls.__dataclass_fields__.values() if m._role != "ClassVar"]
        real = fields(cls)
        compared = [m.name for m in real if m.compare]
        hashed = [m.name for m in real if (m.compare if m.hash is None else m.hash)]

        if vars(cls).get("__doc__") is None:
            cls.__doc__ = _Signature()
        offered, forced = {}, {}
        if init:
            offered["__init__"] = _write_init(cls, passed, frozen)
        if repr:
            offered["__repr__"] = _write_repr([m.name for m in real if m.repr])
        if eq:
            offered["__eq__"] = _comparison("__eq__", compared)
        if match_args:
            offered["__match_args__"] = tuple([m.name for m in passed if m.init and not m.kw_only])
        if order:
            for operator in ("__lt__", "__le__", "__gt__", "__ge__"):
                forced[operator] = _comparison(operator, compared)
        if frozen:
            forced["__setattr__"] = _refusal(cls, "__setattr__", "assign to")
            forced["__delattr__"] = _refusal(cls, "__delattr__", "delete")
        if (eq or unsafe_hash) and vars(cls).get("__hash__") is None:
            is_hashable = unsafe_hash or frozen
            cls.__hash__ = (lambda self: hash(_values(self, hashed))) if is_hashable else None
        for name, method in (offered | forced).items():
            if name not in vars(cls):
                setattr(cls, name, method)
            elif name in forced:
                raise TypeError(f"Cannot overwrite attribute {name} in class {cls.__name__}")
        return (
            _with_slots(cls, [m.name for m in real] + ["__weakref__"] * weakref_slot)
            if slots
            else cls
        )

    return decorate if cls is None else decorate(cls)


def make_dataclass(cls_name: str, fields: Any, *, bases: Any = (), **options: Any) -> Any:
    members: dict[str, Any] = {"__annotations__": {}, "__module__": calling_module()}
    for entry in fields:
        name, hint, *default = (entry, "typing.Any") if isinstance(entry, str) else entry
        members["__annotations__"][name] = hint
        members.update(zip([name], default))
    members.update(options.pop("namespace", None) or {})
    return dataclass(type(cls_name, bases, members), **options)


def is_dataclass(obj: Any) -> bool:
    return hasattr(obj if isinstance(obj, type) else type(obj), "__dataclass_fields__")


def fields(class_or_instance: Any) -> tuple[Any, ...]:
    if not is_dataclass(class_or_instance):
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([m for m in class_or_instance.__dataclass_fields__.values() if not m._role])


def _check_instance(obj: Any, function: str) -> None:
    if isinstance(obj, type) or not is_dataclass(obj):
        raise TypeError(f"{function}() should be called on dataclass instances")


def _unpacked(value: Any, pack: Any) -> Any:
    from copy import deepcopy

    if is_dataclass(type(value)):
        return pack([(m.name, _unpacked(getattr(value, m.name), pack)) for m in fields(value)])
    if isinstance(value, (list, tuple)):
        items = [_unpacked(item, pack) for item in value]
        return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
    if isinstance(value, dict):
        copied = value.copy()
        copied.clear()
        copied.update({_unpacked(key, pack): _unpacked(value[key], pack) for key in value})
        return copied
    return deepcopy(value)


def asdict(obj: Any, *, dict_factory: Any = dict) -> Any:
    _check_instance(obj, "asdict")
    return _unpacked(obj, dict_factory)


def astuple(obj: Any, *, tuple_factory: Any = tuple) -> Any:
    _check_instance(obj, "astuple")
    return _unpacked(obj, lambda pairs: tuple_factory([value for _, value in pairs]))


def replace(obj: Any, /, **changes: Any) -> Any:
    _check_instance(obj, "replace")
    for name, member in obj.__dataclass_fields__.items():
        if not member.init and name in changes:
            raise ValueError(f"field {name} has init=False, so replace() cannot set it")
        if member.init and member._role != "ClassVar" and name not in changes:
            if member._role and member.default is MISSING:
                raise ValueError(f"InitVar {name!r} must be specified with replace()")
            changes[name] = getattr(obj, name)
    return obj.__class__(**changes)
