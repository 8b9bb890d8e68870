"""Type hints. They print and compare as in CPython, and check nothing."""

from __future__ import annotations

from _tracelab import GenericAlias, UnionType, calling_module, modules, run_source, unsupported

__lacks__ = """
    AsyncContextManager AsyncGenerator AsyncIterable AsyncIterator Awaitable ByteString Coroutine
    MappingView ParamSpecArgs ParamSpecKwargs SupportsAbs SupportsBytes SupportsComplex
    SupportsFloat SupportsIndex SupportsInt SupportsRound TypeAliasType TypeVarTuple assert_type
    clear_overloads dataclass_transform get_overloads is_typeddict no_type_check_decorator
    reveal_type
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any as _Any

Text = str
_NONE = type(None)
_CONTAINERS = {
    "List": "builtins.list",
    "Dict": "builtins.dict",
    "Set": "builtins.set",
    "FrozenSet": "builtins.frozenset",
    "Tuple": "builtins.tuple",
    "Type": "builtins.type",
    "DefaultDict": "collections.defaultdict",
    "OrderedDict": "collections.OrderedDict",
    "Counter": "collections.Counter",
    "ChainMap": "collections.ChainMap",
    "Deque": "collections.deque",
    "AbstractSet": "collections.abc.Set",
    "Match": "re.Match",
    "Pattern": "re.Pattern",
    "ContextManager": "contextlib.AbstractContextManager",
}
_ABSTRACT = (
    "Callable Collection Container Generator Hashable ItemsView Iterable Iterator KeysView Mapping "
    "MutableMapping MutableSequence MutableSet Reversible Sequence Sized ValuesView"
).split()
_FORMS = (
    "Annotated ClassVar Concatenate Final Literal LiteralString Never NoReturn NotRequired "
    "Required Self TypeAlias TypeGuard Unpack"
).split()
_CLASSES = ("Protocol", "runtime_checkable", "NamedTuple", "TypedDict")


def __getattr__(name: str) -> _Any:
    found: _Any
    if name in _FORMS:
        found = _Form(name)
    elif name in _CONTAINERS or name in _ABSTRACT:
        home, _, member = _CONTAINERS.get(name, f"collections.abc.{name}").rpartition(".")
        found = _Alias(name, run_source(f"import {home}\n{home}.{member}", {}), None)
    elif name in _CLASSES:
        found = run_source(f"import _typing_classes\n_typing_classes.{name}", {})
    else:
        raise AttributeError(f"module 'typing' has no attribute '{name}'")
    globals()[name] = found
    return found


def _text(hint: _Any) -> str:
    if isinstance(hint, type):
        return f"{hint.__module__}.{hint.__qualname__}".removeprefix("builtins.")
    return "..." if hint is ... else repr(hint)


def _as_hint(value: _Any) -> _Any:
    return _NONE if value is None else ForwardRef(value) if isinstance(value, str) else value


def _as_tuple(items: _Any) -> _Any:
    return items if isinstance(items, tuple) else (items,)


def _variables(hints: _Any) -> _Any:
    found = []
    for hint in hints:
        if isinstance(hint, TypeVar):
            found.append(hint)
        elif not isinstance(hint, type):
            found += _variables(getattr(hint, "__args__", None) or ())
    return tuple(dict.fromkeys(found))


def _substituted(hint: _Any, change: _Any) -> _Any:
    """`hint` with `change` applied to each of its leaves."""
    if isinstance(hint, type) or not getattr(hint, "__args__", None):
        return change(hint)
    if getattr(hint, "_name", None) == "Literal":
        return hint
    args = tuple([_substituted(part, change) for part in hint.__args__])
    if args == hint.__args__:
        return hint
    if isinstance(hint, UnionType) or hint.__origin__ is Union:
        return Union[args]
    if isinstance(hint, GenericAlias):
        return GenericAlias(hint.__origin__, args)  # type: ignore[arg-type]
    return _Alias(hint._name, hint.__origin__, args, hint.__metadata__)


class _Hint:
    def __or__(self, other: _Any) -> _Any:
        return Union[self, other]

    def __ror__(self, other: _Any) -> _Any:
        return Union[other, self]


class ForwardRef(_Hint):
    def __init__(self, arg: str) -> None:
        self.__forward_arg__ = arg

    def __repr__(self) -> str:
        return f"ForwardRef({self.__forward_arg__!r})"

    def __eq__(self, other: object) -> bool:
        return repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(self.__forward_arg__)


class TypeVar(_Hint):
    def __init__(
        self,
        name: str,
        *constraints: _Any,
        bound: _Any = None,
        covariant: bool = False,
        contravariant: bool = False,
        infer_variance: bool = False,
    ) -> None:
        if infer_variance:
            unsupported("`infer_variance`")
        self.__name__, self.__constraints__ = name, constraints
        self.__bound__ = bound and _as_hint(bound)
        self.__covariant__, self.__contravariant__ = covariant, contravariant

    def __repr__(self) -> str:
        return (
            "+" if self.__covariant__ else "-" if self.__contravariant__ else "~"
        ) + self.__name__


class ParamSpec(TypeVar):
    args = property(lambda self: TypeVar(f"{self.__name__}.args"))
    kwargs = property(lambda self: TypeVar(f"{self.__name__}.kwargs"))


class NewType(_Hint):
    def __init__(self, name: str, tp: _Any) -> None:
        self.__name__, self.__supertype__, self.__module__ = name, tp, calling_module()

    def __call__(self, value: _Any) -> _Any:
        return value

    def __repr__(self) -> str:
        return f"{self.__module__}.{self.__name__}"


class _Alias(_Hint):
    """`List`, `List[int]` or `Box[int]`. Only the last has no name of its own."""

    def __init__(self, name: _Any, origin: _Any, args: _Any, metadata: _Any = ()) -> None:
        self._name, self._args = name, args
        self.__origin__, self.__metadata__ = origin, metadata
        if args is not None:
            self.__args__, self.__parameters__ = args, _variables(args)

    def __getitem__(self, items: _Any) -> _Any:
        items = _as_tuple(items)
        if self._name == "Callable" and isinstance(items[0], list):
            items = (*items[0], *items[1:])
        items = tuple(map(_as_hint, items))
        if self._args is None:
            return _Alias(self._name, self.__origin__, items)
        if len(items) != len(self.__parameters__):
            raise TypeError(f"{self} takes {len(self.__parameters__)} type arguments")
        chosen = dict(zip(self.__parameters__, items))
        return _substituted(self, lambda leaf: chosen.get(leaf, leaf))

    def __repr__(self) -> str:
        name = f"typing.{self._name}" if self._name else _text(self.__origin__)
        if self._args is None:
            return name
        parts = [*map(_text, self._args), *map(repr, self.__metadata__)]
        if self._name == "Callable" and self._args[0] is not ...:
            parts = [f"[{', '.join(parts[:-1])}]", parts[-1]]
        elif self._name == "Union" and len(parts) == 2 and _NONE in self._args:
            name, parts = "typing.Optional", [parts[self._args[0] is _NONE]]
        return f"{name}[{', '.join(parts) or '()'}]"

    def _key(self) -> _Any:
        is_set = self._name in ("Union", "Literal")
        return self.__origin__, frozenset(self._args) if is_set else self._args

    def __eq__(self, other: object) -> bool:
        if isinstance(other, UnionType):
            other = Union[other]
        return isinstance(other, _Alias) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __getattr__(self, name: str) -> _Any:
        if name == "__name__" and self._name:
            return self._name
        if name.startswith("__") and name != "__name__":
            raise AttributeError(name)
        return getattr(self.__origin__, name)

    def __call__(self, *args: _Any, **keywords: _Any) -> _Any:
        if self._name in ("List", "Dict", "Set", "FrozenSet", "Tuple", "Union"):
            raise TypeError(f"Cannot instantiate typing.{self._name}")
        return self.__origin__(*args, **keywords)

    def __mro_entries__(self, bases: _Any) -> _Any:
        later = bases[bases.index(self) + 1 :]
        if any(isinstance(base, _Alias) for base in later):
            return () if self.__origin__ is Generic else (self.__origin__,)
        return (self.__origin__, Generic) if self._name else (self.__origin__,)

    def _classes(self) -> _Any:
        if self._args is not None and self._name != "Union":
            raise TypeError("Subscripted generics cannot be used with class and instance checks")
        return self._args or self.__origin__

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, self._classes())

    def __subclasscheck__(self, subclass: type) -> bool:
        return issubclass(subclass, self._classes())


class _Form(_Hint):
    def __init__(self, name: str) -> None:
        self._name = self.__name__ = name

    def __repr__(self) -> str:
        return f"typing.{self._name}"

    def __getitem__(self, items: _Any) -> _Any:
        items = _as_tuple(items)
        if self._name == "Literal":
            return _Alias("Literal", self, items)
        if self._name == "Annotated":
            return _Alias("Annotated", items[0], (_as_hint(items[0]),), items[1:])
        if self is Optional:
            if len(items) != 1:
                raise TypeError("typing.Optional requires a single type")
            return Union[items[0], None]
        if self is not Union:
            return _Alias(self._name, self, tuple(map(_as_hint, items)))
        members: list[_Any] = []
        for item in map(_as_hint, items):
            members += item.__args__ if get_origin(item) in (Union, UnionType) else [item]
        unique = tuple(dict.fromkeys(members))
        return _Alias("Union", self, unique) if len(unique) > 1 else unique[0]


Union = _Form("Union")
Optional = _Form("Optional")
AnyStr = TypeVar("AnyStr", bytes, str)


class _AnyMeta(type):
    def __repr__(cls) -> str:
        return "typing.Any" if cls is Any else super().__repr__()

    def __instancecheck__(cls, instance: object) -> bool:
        if cls is Any:
            raise TypeError("typing.Any cannot be used with isinstance()")
        return super().__instancecheck__(instance)


class Any(metaclass=_AnyMeta):
    pass


class Generic:
    __slots__ = ()
    __parameters__: _Any = ()

    def __class_getitem__(cls, items: _Any) -> _Any:
        return _Alias(None, cls, tuple(map(_as_hint, _as_tuple(items))))

    def __init_subclass__(cls, **keywords: _Any) -> None:
        super().__init_subclass__(**keywords)
        cls.__parameters__ = _variables(vars(cls).get("__orig_bases__", ()))


class IO(Generic):
    __lacks__ = """
        close fileno flush isatty mode read readable readline readlines seek seekable tell truncate
        writable write writelines
    """


class TextIO(IO):
    __lacks__ = """
        buffer close encoding errors fileno flush isatty line_buffering mode newlines read readable
        readline readlines seek seekable tell truncate writable write writelines
    """


class BinaryIO(IO):
    __lacks__ = """
        close fileno flush isatty mode read readable readline readlines seek seekable tell truncate
        writable write writelines
    """


def get_origin(tp: _Any) -> _Any:
    if getattr(tp, "_name", None) == "Annotated":
        return globals()["Annotated"]
    if isinstance(tp, (_Alias, GenericAlias)):
        return tp.__origin__
    return UnionType if isinstance(tp, UnionType) else None


def get_args(tp: _Any) -> _Any:
    args = getattr(tp, "__args__", ()) if get_origin(tp) else ()
    if args and getattr(tp, "_name", None) == "Callable" and args[0] is not ...:
        return list(args[:-1]), args[-1]
    return args + tp.__metadata__ if isinstance(tp, _Alias) else args


def get_type_hints(
    obj: _Any, globalns: _Any = None, localns: _Any = None, include_extras: bool = False
) -> _Any:
    owners = reversed(obj.__mro__) if isinstance(obj, type) else [obj]
    hints = {
        name: hint
        for owner in owners
        for name, hint in getattr(owner, "__annotations__", {}).items()
    }
    scope = {**(globalns or vars(modules["__main__"])), **(localns or {})}

    def resolved(hint: _Any) -> _Any:
        hint = _as_hint(hint)
        if not isinstance(hint, ForwardRef):
            return hint
        return _substituted(run_source(hint.__forward_arg__, scope), resolved)

    def plain(hint: _Any) -> _Any:
        is_annotated = getattr(hint, "_name", None) == "Annotated"
        return hint.__args__[0] if is_annotated and not include_extras else hint

    return {name: plain(_substituted(hint, resolved)) for name, hint in hints.items()}


def cast(typ: _Any, val: _Any) -> _Any:
    return val


def final(f: _Any) -> _Any:
    return f


override = no_type_check = final


def overload(func: _Any) -> _Any:
    def refuse(*args: _Any, **keywords: _Any) -> None:
        raise NotImplementedError("An @overload only declares: follow it with the real function")

    return refuse


def assert_never(arg: _Any, /) -> None:
    raise AssertionError(f"Expected code to be unreachable, but got: {arg!r}")


_PUBLIC = [*_CONTAINERS, *_ABSTRACT, *_FORMS, *_CLASSES] + (
    "Any AnyStr Generic NewType Optional TYPE_CHECKING Text TypeVar Union cast final get_args "
    "get_origin get_type_hints overload override"
).split()
__all__ = list(_PUBLIC)
