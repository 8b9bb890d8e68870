"""Shallow and deep copies."""

from types import BuiltinFunctionType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from _tracelab import is_native_class, unsupported

_UNCHANGING = {int, float, bool, str, bytes, range, property, type(None), type(...)}
_UNCHANGING |= {FunctionType, BuiltinFunctionType, CodeType, type(NotImplemented)}


class Error(Exception):
    pass


def _is_unchanging(value: Any) -> bool:
    return type(value) in _UNCHANGING or isinstance(value, type)


def _slots(value: Any) -> dict[str, Any]:
    found = {}
    for cls in type(value).__mro__:
        if "__slots__" in vars(cls):
            for name, member in vars(cls).items():
                if type(member).__name__ == "member_descriptor" and hasattr(value, name):
                    found[name] = getattr(value, name)
    return found


def _create(value: Any, base: Any, part: Any) -> Any:
    """An object of the same class, with only what cannot be added afterwards."""
    cls: Any = type(value)
    if base in (object, list, dict, set):
        return base.__new__(cls)
    if base in (tuple, frozenset):
        return base.__new__(cls, [part(item) for item in base.__iter__(value)])
    if base in (int, float, str, bytes):
        return base.__new__(cls, value)
    if issubclass(base, BaseException):
        return cls(*part(value.args))
    if base is slice:
        return slice(*part((value.start, value.stop, value.step)))
    if base is MethodType:
        return MethodType(value.__func__, part(value.__self__))
    if base is ModuleType or base.__name__ == "generator":
        raise TypeError(f"cannot pickle '{base.__name__}' object")
    unsupported(f"copying a `{base.__name__}`")


def _restore(made: Any, state: Any) -> None:
    if hasattr(made, "__setstate__"):
        made.__setstate__(state)
    else:
        vars(made).update(state)


def _rebuild(value: Any, part: Any, memo: dict[int, Any]) -> Any:
    """A copy of `value` that holds `part(x)` for each x that `value` holds."""
    cls = type(value)
    if hasattr(cls, "__reduce__"):
        create, arguments, *state = value.__reduce__()
        made = memo[id(value)] = create(*part(arguments))
        if state and state[0] is not None:
            _restore(made, part(state[0]))
        return made

    base: Any = next(filter(is_native_class, cls.__mro__))
    made = memo[id(value)] = _create(value, base, part)
    if base is list:
        made += [part(item) for item in list.__iter__(value)]
    elif base is set:
        made |= {part(item) for item in value}
    elif base is dict:
        dict.update(made, [(part(key), part(item)) for key, item in dict.items(value)])
    if cls is base:
        return made
    if hasattr(cls, "__getstate__"):
        _restore(made, part(value.__getstate__()))
        return made
    for name, item in _slots(value).items():
        object.__setattr__(made, name, part(item))
    if state := getattr(value, "__dict__", None):
        _restore(made, part(state))
    return made


def copy(x: Any) -> Any:
    if _is_unchanging(x) or type(x) in (tuple, frozenset):
        return x
    if hasattr(type(x), "__copy__"):
        return x.__copy__()
    return _rebuild(x, lambda item: item, {})


def deepcopy(x: Any, memo: Any = None) -> Any:
    if _is_unchanging(x):
        return x
    memo = {} if memo is None else memo
    if id(x) in memo:
        return memo[id(x)]
    if hasattr(type(x), "__deepcopy__"):
        made = x.__deepcopy__(memo)
    else:
        made = _rebuild(x, lambda item: deepcopy(item, memo), memo)
        if type(x) is tuple and all(old is new for old, new in zip(x, made)):
            made = x
    memo[id(x)] = made
    return made
