"""Container types. All but `namedtuple` are loaded when first asked for."""

from collections.abc import Iterable
from keyword import iskeyword
from typing import Any

from _tracelab import calling_module, run_source

__lacks__ = "UserList UserString"

_HOMES = {
    "OrderedDict": "_dicts",
    "defaultdict": "_dicts",
    "Counter": "_counter",
    "deque": "_deque",
    "ChainMap": "_wrappers",
    "UserDict": "_wrappers",
}
__all__ = ["namedtuple", *_HOMES]  # noqa: PLE0604


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'collections' has no attribute '{name}'")
    import collections

    found = globals()[name] = getattr(getattr(collections, _HOMES[name]), name)
    found.__module__ = __name__
    return found


def _fault_of(name: str) -> str | None:
    if not name.isidentifier():
        return "Type names and field names must be valid identifiers"
    return "Type names and field names cannot be a keyword" if iskeyword(name) else None


def _checked_fields(names: Iterable[object], rename: bool) -> tuple[str, ...]:
    fields: list[str] = []
    for name in map(str, names):
        fault = _fault_of(name)
        if name.startswith("_"):
            fault = "Field names cannot start with an underscore"
        elif name in fields:
            fault = "Encountered duplicate field name"
        if fault and not rename:
            raise ValueError(f"{fault}: {name!r}")
        fields.append(f"_{len(fields)}" if fault else name)
    return tuple(fields)


def _make(cls: Any, iterable: Iterable[Any]) -> Any:
    made = tuple.__new__(cls, iterable)
    if len(made) != len(cls._fields):
        raise TypeError(f"Expected {len(cls._fields)} arguments, got {len(made)}")
    return made


def _replace(self: Any, /, **changes: Any) -> Any:
    made = self._make([changes.pop(name, old) for name, old in zip(self._fields, self)])
    if changes:
        raise ValueError(f"Got unexpected field names: {list(changes)!r}")
    return made


def _asdict(self: Any) -> dict[str, Any]:
    return dict(zip(self._fields, self))


def _repr(self: Any) -> str:
    listed = ", ".join([f"{name}={value!r}" for name, value in zip(self._fields, self)])
    return f"{type(self).__name__}({listed})"


def _field(index: int) -> property:
    return property(lambda self: tuple.__getitem__(self, index))


def namedtuple(
    typename: str,
    field_names: str | Iterable[str],
    *,
    rename: bool = False,
    defaults: Iterable[Any] | None = None,
    module: str | None = None,
) -> type:
    if fault := _fault_of(typename):
        raise ValueError(f"{fault}: {typename!r}")
    if isinstance(field_names, str):
        field_names = field_names.replace(",", " ").split()
    fields = _checked_fields(field_names, rename)
    given = () if defaults is None else tuple(defaults)
    if len(given) > len(fields):
        raise TypeError("Got more default values than field names")

    listed = "".join([f"{name}, " for name in fields])
    new = run_source(f"lambda _cls, {listed}: _new(_cls, ({listed}))", {"_new": tuple.__new__})
    new.__name__, new.__qualname__ = "__new__", f"{typename}.__new__"
    new.__defaults__ = given or None
    members = {
        "__module__": module or calling_module(),
        "__doc__": typename + repr(fields).replace("'", ""),
        "__slots__": (),
        "__match_args__": fields,
        "__new__": new,
        "__repr__": _repr,
        "__getnewargs__": lambda self: tuple(self),
        "_fields": fields,
        "_field_defaults": dict(zip(fields[len(fields) - len(given) :], given)),
        "_make": classmethod(_make),
        "_replace": _replace,
        "_asdict": _asdict,
    }
    members.update({name: _field(index) for index, name in enumerate(fields)})
    return type(typename, (tuple,), members)
