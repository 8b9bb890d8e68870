"""Enumerations."""

from collections.abc import Iterator
from typing import Any

from _tracelab import MappingProxyType, calling_module, unsupported

__lacks__ = """
    CONFORM CONTINUOUS EJECT EnumCheck FlagBoundary KEEP NAMED_FLAGS STRICT UNIQUE global_enum
    global_enum_repr global_flag_repr global_str member nonmember pickle_by_enum_name
    pickle_by_global_name property verify
"""


class auto:
    pass


def _is_member(name: str, value: Any) -> bool:
    is_reserved = name.startswith("_") and (name.endswith("_") or "__" in name)
    return not is_reserved and not hasattr(value, "__get__")


class _Namespace(dict):
    """A class body, in which `auto()` takes its value at once."""

    def __init__(self, bases: tuple[type, ...]) -> None:
        self.next_value = getattr(bases[-1], "_generate_next_value_", None) if bases else None
        self.members: dict[str, Any] = {}

    def __setitem__(self, name: str, value: Any) -> None:
        if name in self.members:
            raise TypeError(f"{name!r} already defined as {self[name]!r}")
        if name in ("_ignore_", "_order_"):
            unsupported(f"`{name}` in an enum")
        if name == "_generate_next_value_":
            self.next_value = value
        elif _is_member(name, value):
            is_tuple = type(value) is tuple
            parts = [self.resolved(name, part) for part in (value if is_tuple else [value])]
            value = self.members[name] = tuple(parts) if is_tuple else parts[0]
        super().__setitem__(name, value)

    def resolved(self, name: str, value: Any) -> Any:
        if not isinstance(value, auto):
            return value
        next_value: Any = self.next_value
        return next_value(name, 1, len(self.members), list(self.members.values()))


def _data_type(cls: type) -> Any:
    for base in cls.__mro__:
        if not isinstance(base, EnumType) and "__new__" in vars(base):
            return base


def _make_member(cls: Any, name: str | None, value: Any) -> Any:
    data_type = cls._member_type_
    arguments = value if isinstance(value, tuple) and data_type is not tuple else (value,)
    if cls.__new__ is object.__new__:
        member = object.__new__(cls)
    else:
        member = cls.__new__(cls, *arguments)
    if "_value_" not in vars(member):
        member._value_ = value if data_type is object else data_type(*arguments)
    member._name_ = name
    member.__init__(*arguments)
    return member


def _add_member(cls: Any, name: str, value: Any) -> None:
    member = _make_member(cls, name, value)
    same = [known for known in cls._member_map_.values() if known._value_ == member._value_]
    if same:
        member = same[0]
    elif not issubclass(cls, Flag) or member._value_.bit_count() == 1:
        cls._member_names_.append(name)
    if name not in ("name", "value"):
        setattr(cls, name, member)
    cls._member_map_[name] = member


class EnumType(type):
    _member_map_: dict[str, Any]
    _member_names_: list[str]

    @classmethod
    def __prepare__(mcls, name: str, bases: Any, /, **keywords: Any) -> Any:
        for base in bases:
            if getattr(base, "_member_names_", None):
                raise TypeError(f"<enum {name!r}> cannot extend {base!r}")
        return _Namespace(bases)

    def __new__(mcls, name: str, bases: Any, namespace: Any, **keywords: Any) -> Any:
        others = {key: namespace[key] for key in namespace if key not in namespace.members}
        others.update(_member_map_={}, _member_names_=[], _composites_={})
        cls: Any = super().__new__(mcls, name, bases, others, **keywords)
        cls._member_type_ = _data_type(cls)
        # A data type that is mixed in stands first, but does not say how members print.
        for method in ("__repr__", "__str__", "__format__"):
            is_mixed_in = bases and getattr(cls, method) is getattr(cls._member_type_, method)
            if is_mixed_in and method not in namespace:
                setattr(cls, method, getattr(bases[-1], method))
        for member, value in namespace.members.items():
            _add_member(cls, member, value)
        return cls

    def __call__(cls: Any, value: Any, *values: Any, **options: Any) -> Any:
        if not cls._member_map_ and (values or options):
            return cls._create_(value, *values, **options)
        value = (value, *values) if values else value
        for member in cls._member_map_.values():
            if member is value or member._value_ == value:
                return member
        found = cls._missing_(value)
        if found is None:
            raise ValueError(f"{value!r} is not a valid {cls.__qualname__}")
        return found

    def _create_(
        cls: Any, name: str, names: Any, *, module: Any = None, type: Any = None, start: int = 1
    ) -> Any:
        bases = (cls,) if type is None else (type, cls)
        namespace = _Namespace(bases)
        namespace["__module__"] = module or calling_module()
        if isinstance(names, str):
            names = names.replace(",", " ").split()
        for entry in names.items() if isinstance(names, dict) else names:
            if isinstance(entry, str):
                earlier = list(namespace.members.values())
                entry = entry, cls._generate_next_value_(entry, start, len(earlier), earlier)
            namespace[entry[0]] = entry[1]
        return cls.__class__(name, bases, namespace)

    @property
    def __members__(cls) -> Any:
        return MappingProxyType(cls._member_map_)

    def __getitem__(cls, name: str) -> Any:
        return cls._member_map_[name]

    def __iter__(cls) -> Iterator[Any]:
        return (cls._member_map_[name] for name in cls._member_names_)

    def __reversed__(cls) -> Iterator[Any]:
        return reversed(list(cls))

    def __len__(cls) -> int:
        return len(cls._member_names_)

    def __bool__(cls) -> bool:
        return True

    def __contains__(cls, value: Any) -> bool:
        return isinstance(value, cls) or value in [m._value_ for m in cls._member_map_.values()]

    def __repr__(cls) -> str:
        return f"<{'flag' if issubclass(cls, Flag) else 'enum'} {cls.__name__!r}>"

    def __setattr__(cls, name: str, value: Any) -> None:
        if name in cls._member_map_:
            raise AttributeError(f"cannot reassign member {name!r}")
        super().__setattr__(name, value)

    def __delattr__(cls, name: str) -> None:
        if name in cls._member_map_:
            raise AttributeError(f"{cls.__name__!r} cannot delete member {name!r}.")
        super().__delattr__(name)


EnumMeta = EnumType


class _MemberPart(property):
    """`name` and `value`: on the class, they are the members of those names."""

    def __get__(self, member: Any, cls: Any = None) -> Any:
        if member is not None:
            return super().__get__(member, cls)
        name = self.fget.__name__  # type: ignore[union-attr]
        if name not in cls._member_map_:
            raise AttributeError(f"{cls!r} has no attribute {name!r}")
        return cls[name]


class Enum(metaclass=EnumType):
    _name_: Any
    _value_: Any

    def __init__(self, *arguments: Any) -> None:
        pass

    @_MemberPart
    def name(self) -> Any:
        return self._name_

    @_MemberPart
    def value(self) -> Any:
        return self._value_

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return max(last_values) + 1 if last_values else start

    @classmethod
    def _missing_(cls, value: Any) -> Any:
        return None

    def __repr__(self) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)

    def __hash__(self) -> int:
        return hash(self._name_)

    def __copy__(self) -> Any:
        return self

    def __deepcopy__(self, memo: Any) -> Any:
        return self


class ReprEnum(Enum):
    def __str__(self) -> str:
        return str(self._value_)

    def __format__(self, format_spec: str) -> str:
        return format(self._value_, format_spec)


class IntEnum(int, ReprEnum):
    pass


class StrEnum(str, ReprEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return name.lower()


def _bitwise(name: str) -> Any:
    def operator(self: Any, other: Any) -> Any:
        if isinstance(other, type(self)):
            other = other._value_
        elif not (isinstance(self, int) and isinstance(other, int)):
            return NotImplemented
        return type(self)(getattr(self._value_, name)(other))

    return operator


class Flag(Enum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return 1 << max(last_values).bit_length() if last_values else start

    @classmethod
    def _missing_(cls: Any, value: Any) -> Any:
        if not isinstance(value, int):
            return None
        known = sum([member._value_ for member in cls])
        if value < 0:
            return cls(value & known)
        if value & ~known and not issubclass(cls, int):
            return None
        if value not in cls._composites_:
            names = [member._name_ for member in cls if member._value_ & value]
            if names and value & ~known:
                names.append(str(value & ~known))
            cls._composites_[value] = _make_member(cls, "|".join(names) or None, value)
        return cls._composites_[value]

    def __iter__(self) -> Iterator[Any]:
        return (member for member in type(self) if member._value_ & self._value_)

    def __len__(self) -> int:
        return self._value_.bit_count()

    def __bool__(self) -> bool:
        return bool(self._value_)

    def __contains__(self, other: Any) -> bool:
        if not isinstance(other, type(self)):
            raise TypeError(f"'in' needs a {type(self).__name__}, not {type(other).__name__}")
        return other._value_ & self._value_ == other._value_

    def __invert__(self) -> Any:
        return type(self)(~self._value_)

    def __repr__(self) -> str:
        return super().__repr__() if self._name_ else f"<{type(self).__name__}: {self._value_}>"

    def __str__(self) -> str:
        return super().__str__() if self._name_ else f"{type(self).__name__}({self._value_})"

    __or__ = __ror__ = _bitwise("__or__")
    __and__ = __rand__ = _bitwise("__and__")
    __xor__ = __rxor__ = _bitwise("__xor__")


class IntFlag(int, ReprEnum, Flag):
    __str__ = ReprEnum.__str__
    __format__ = ReprEnum.__format__
    __invert__ = Flag.__invert__
    __or__ = __ror__ = vars(Flag)["__or__"]
    __and__ = __rand__ = Flag.__and__
    __xor__ = __rxor__ = Flag.__xor__


def unique(enumeration: Any) -> Any:
    members = enumeration.__members__.items()
    aliases = [f"{name} -> {member.name}" for name, member in members if name != member.name]
    if aliases:
        raise ValueError(f"duplicate values found in {enumeration!r}: {', '.join(aliases)}")
    return enumeration
