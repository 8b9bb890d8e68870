"""Signatures, and questions about objects."""

import types
from collections import namedtuple
from enum import IntEnum
from functools import partial
from textwrap import dedent
from typing import Any

from _tracelab import locate_source, unsupported

__lacks__ = """
    AGEN_CLOSED AGEN_CREATED AGEN_RUNNING AGEN_SUSPENDED ArgInfo Arguments Attribute BlockFinder
    BufferFlags CORO_CLOSED CORO_CREATED CORO_RUNNING CORO_SUSPENDED CO_ASYNC_GENERATOR CO_COROUTINE
    CO_GENERATOR CO_ITERABLE_COROUTINE CO_NESTED CO_NEWLOCALS CO_NOFREE CO_OPTIMIZED CO_VARARGS
    CO_VARKEYWORDS ClassFoundException ClosureVars EndOfBlock FrameInfo GEN_CLOSED GEN_CREATED
    GEN_RUNNING GEN_SUSPENDED TPFLAGS_IS_ABSTRACT Traceback classify_class_attrs currentframe
    findsource formatannotationrelativeto formatargvalues get_annotations getabsfile getargs
    getargvalues getasyncgenlocals getasyncgenstate getattr_static getblock getcallargs getclasstree
    getclosurevars getcomments getcoroutinelocals getcoroutinestate getfile getframeinfo
    getgeneratorlocals getgeneratorstate getinnerframes getlineno getmembers_static getmodule
    getmodulename getouterframes getsourcefile indentsize isasyncgen isasyncgenfunction isawaitable
    iscode iscoroutine iscoroutinefunction isdatadescriptor isframe isgetsetdescriptor
    ismemberdescriptor ismethoddescriptor ismethodwrapper istraceback markcoroutinefunction stack
    trace walktree
"""

_HAS_REST, _HAS_OPTIONS, _IS_GENERATOR = 0x04, 0x08, 0x20


def _test(cls: type) -> Any:
    return lambda object: isinstance(object, cls)


isclass = _test(type)
isfunction = _test(types.FunctionType)
ismodule = _test(types.ModuleType)
isgenerator = _test(types.GeneratorType)


def ismethod(object: Any) -> bool:
    return isinstance(object, types.MethodType) and not isbuiltin(object)


def isbuiltin(object: Any) -> bool:
    return isinstance(getattr(object, "__func__", object), types.BuiltinFunctionType)


def isroutine(object: Any) -> bool:
    return isfunction(object) or ismethod(object) or isbuiltin(object)


def isgeneratorfunction(obj: Any) -> bool:
    obj = obj.func if isinstance(obj, partial) else obj
    return (isfunction(obj) or ismethod(obj)) and bool(obj.__code__.co_flags & _IS_GENERATOR)


def isabstract(object: Any) -> bool:
    return isclass(object) and bool(getattr(object, "__abstractmethods__", None))


def getmro(cls: type) -> tuple[type, ...]:
    return cls.__mro__


def getmembers(object: Any, predicate: Any = None) -> list[tuple[str, Any]]:
    members = [(name, getattr(object, name)) for name in dir(object) if hasattr(object, name)]
    return [member for member in members if predicate is None or predicate(member[1])]


def cleandoc(doc: str) -> str:
    first, _, rest = doc.expandtabs().partition("\n")
    return f"{first.lstrip()}\n{dedent(rest)}".strip("\n")


def getdoc(object: Any) -> str | None:
    return object.__doc__ and cleandoc(object.__doc__)


def unwrap(func: Any, *, stop: Any = None) -> Any:
    while hasattr(func, "__wrapped__") and not (stop and stop(func)):
        func = func.__wrapped__
    return func


def getsourcelines(object: Any) -> tuple[list[str], int]:
    function = unwrap(object)
    function = function.__func__ if ismethod(function) else function
    if not (place := isfunction(function) and locate_source(function)):
        unsupported("the source of anything but a function of the program")
    text, first, last = place
    lines = text.replace("\r\n", "\n").split("\n")
    return [line + "\n" for line in lines[first - 1 : last]], first


def getsource(object: Any) -> str:
    return "".join(getsourcelines(object)[0])


class _empty:
    pass


class _ParameterKind(IntEnum):
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = range(5)

    def __str__(self) -> str:
        return self.name

    def __format__(self, format_spec: str) -> str:
        return format(self.name, format_spec)


_ONLY, _EITHER, _REST, _KEYWORD, _OPTIONS = list(_ParameterKind)


def formatannotation(annotation: Any) -> str:
    if isinstance(annotation, type):
        name = f"{annotation.__module__}.{annotation.__qualname__}"
        return name.removeprefix("builtins.").removeprefix("typing.")
    return repr(annotation).replace("typing.", "")


class Parameter:
    empty = _empty
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL = _ONLY, _EITHER, _REST
    KEYWORD_ONLY, VAR_KEYWORD = _KEYWORD, _OPTIONS

    def __init__(self, name: str, kind: Any, *, default: Any = _empty, annotation: Any = _empty):
        self.name, self.kind, self.default, self.annotation = name, kind, default, annotation

    def replace(self, **changes: Any) -> Any:
        return type(self)(**vars(self) | changes)

    def __str__(self) -> str:
        text = {_REST: "*", _OPTIONS: "**"}.get(self.kind, "") + self.name
        if self.annotation is not _empty:
            text += f": {formatannotation(self.annotation)}"
        if self.default is not _empty:
            text += ("=" if self.annotation is _empty else " = ") + repr(self.default)
        return text

    def __repr__(self) -> str:
        return f'<Parameter "{self}">'

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parameter) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.name)


class BoundArguments:
    def __init__(self, signature: Any, arguments: dict[str, Any]) -> None:
        self.signature, self.arguments = signature, arguments

    def _split(self) -> tuple[tuple[Any, ...], dict[str, Any]]:
        args: list[Any] = []
        keywords: dict[str, Any] = {}
        has_gap = False
        for name, parameter in self.signature.parameters.items():
            value = self.arguments.get(name, _empty)
            if value is _empty:
                has_gap = True
            elif parameter.kind == _REST:
                args += value
            elif parameter.kind == _OPTIONS:
                keywords |= value
            elif has_gap or parameter.kind == _KEYWORD:
                keywords[name] = value
            else:
                args.append(value)
        return tuple(args), keywords

    args = property(lambda self: self._split()[0])
    kwargs = property(lambda self: self._split()[1])

    def apply_defaults(self) -> None:
        filled = {
            name: self.arguments.get(name, {_REST: (), _OPTIONS: {}}.get(part.kind, part.default))
            for name, part in self.signature.parameters.items()
        }
        self.arguments = {name: value for name, value in filled.items() if value is not _empty}

    def __repr__(self) -> str:
        listed = ", ".join(f"{name}={value!r}" for name, value in self.arguments.items())
        return f"<BoundArguments ({listed})>"


class Signature:
    __lacks__ = "from_callable"
    empty = _empty

    def __init__(self, parameters: Any = None, *, return_annotation: Any = _empty) -> None:
        from collections import OrderedDict

        named = OrderedDict((parameter.name, parameter) for parameter in parameters or ())
        self.parameters = types.MappingProxyType(named)
        self.return_annotation = return_annotation

    def replace(self, **changes: Any) -> Any:
        return type(self)(**vars(self) | {"parameters": self.parameters.values()} | changes)

    def bind_partial(self, /, *args: Any, **keywords: Any) -> BoundArguments:
        bound: dict[str, Any] = {}
        for name, parameter in self.parameters.items():
            if parameter.kind == _REST:
                if args:
                    bound[name], args = args, ()
            elif parameter.kind == _OPTIONS:
                if keywords:
                    bound[name], keywords = keywords, {}
            elif args and parameter.kind != _KEYWORD:
                if name in keywords and parameter.kind == _EITHER:
                    raise TypeError(f"multiple values for argument {name!r}")
                bound[name], args = args[0], args[1:]
            elif name in keywords and parameter.kind != _ONLY:
                bound[name] = keywords.pop(name)
        if args:
            raise TypeError("too many positional arguments")
        for name in keywords:
            raise TypeError(f"got an unexpected keyword argument {name!r}")
        return BoundArguments(self, bound)

    def bind(self, /, *args: Any, **keywords: Any) -> BoundArguments:
        bound = self.bind_partial(*args, **keywords)
        for name, parameter in self.parameters.items():
            is_required = parameter.default is _empty and parameter.kind not in (_REST, _OPTIONS)
            if is_required and name not in bound.arguments:
                raise TypeError(f"missing a required argument: {name!r}")
        return bound

    def __str__(self) -> str:
        parts = [str(parameter) for parameter in self.parameters.values()]
        kinds = [parameter.kind for parameter in self.parameters.values()]
        if _KEYWORD in kinds and _REST not in kinds:
            parts.insert(kinds.index(_KEYWORD), "*")
        if _ONLY in kinds:
            parts.insert(kinds.count(_ONLY), "/")
        result = self.return_annotation
        return f"({', '.join(parts)})" + (f" -> {formatannotation(result)}") * (
            result is not _empty
        )

    def __repr__(self) -> str:
        return f"<Signature {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Signature) and vars(self) == vars(other)


def _function_signature(function: Any) -> Signature:
    code, hints = function.__code__, function.__annotations__
    names, count = code.co_varnames, code.co_argcount
    defaults = dict(zip(reversed(names[:count]), reversed(function.__defaults__ or ())))
    defaults.update(function.__kwdefaults__ or {})
    kinds = [_ONLY if at < code.co_posonlyargcount else _EITHER for at in range(count)]
    kinds += [_KEYWORD] * code.co_kwonlyargcount
    kinds += [_REST] * bool(code.co_flags & _HAS_REST)
    kinds += [_OPTIONS] * bool(code.co_flags & _HAS_OPTIONS)
    parameters = [
        Parameter(
            name, kind, default=defaults.get(name, _empty), annotation=hints.get(name, _empty)
        )
        for name, kind in sorted(zip(names, kinds), key=lambda pair: pair[1])
    ]
    return Signature(parameters, return_annotation=hints.get("return", _empty))


def _with_given(whole: Signature, args: tuple[Any, ...], keywords: dict[str, Any]) -> Signature:
    """What is left to pass once these arguments are fixed."""
    given = whole.bind_partial(*args, **keywords).arguments
    left = []
    needs_keywords = False
    for name, parameter in whole.parameters.items():
        if name in keywords and parameter.kind in (_EITHER, _KEYWORD):
            needs_keywords = True
            left.append(parameter.replace(kind=_KEYWORD, default=keywords[name]))
        elif needs_keywords and parameter.kind in (_EITHER, _REST):
            left += [parameter.replace(kind=_KEYWORD)] * (parameter.kind == _EITHER)
        elif name not in given or parameter.kind > _EITHER:
            left.append(parameter)
    return whole.replace(parameters=left)


def signature(
    obj: Any,
    *,
    follow_wrapped: bool = True,
    globals: Any = None,
    locals: Any = None,
    eval_str: bool = False,
) -> Signature:
    def of(inner: Any, *args: Any, **keywords: Any) -> Signature:
        return _with_given(signature(inner, follow_wrapped=follow_wrapped), args, keywords)

    if eval_str:
        unsupported("`eval_str` in `inspect.signature`")
    if not callable(obj):
        raise TypeError(f"{obj!r} is not a callable object")
    if ismethod(obj):
        return of(obj.__func__, None)
    if isinstance(getattr(obj, "__signature__", None), Signature):
        return obj.__signature__
    if follow_wrapped and hasattr(obj, "__wrapped__") and not isclass(obj):
        return signature(obj.__wrapped__)
    if isfunction(obj):
        return _function_signature(obj)
    if isinstance(obj, partial):
        return of(obj.func, *obj.args, **obj.keywords)
    methods = [type(obj).__call__, *([obj.__new__, obj.__init__] if isclass(obj) else [])]
    for method in filter(isfunction, methods):
        return of(method, None)
    if isclass(obj) and obj.__new__ is object.__new__:
        return Signature()
    unsupported("the signature of a built-in function or class")


FullArgSpec = namedtuple(
    "FullArgSpec", "args varargs varkw defaults kwonlyargs kwonlydefaults annotations"
)


def getfullargspec(func: Any) -> FullArgSpec:
    whole = signature(func.__func__ if ismethod(func) else func, follow_wrapped=False)
    if isclass(func) and isfunction(func.__init__):
        whole = signature(func.__init__, follow_wrapped=False)
    parameters = whole.parameters.values()

    def names(*kinds: Any) -> list[str]:
        return [parameter.name for parameter in parameters if parameter.kind in kinds]

    def defaults(*kinds: Any) -> dict[str, Any]:
        return {
            p.name: p.default for p in parameters if p.kind in kinds and p.default is not _empty
        }

    hints = {"return": whole.return_annotation} | {p.name: p.annotation for p in parameters}
    return FullArgSpec(
        names(_ONLY, _EITHER),
        "".join(names(_REST)) or None,
        "".join(names(_OPTIONS)) or None,
        tuple(defaults(_ONLY, _EITHER).values()) or None,
        names(_KEYWORD),
        defaults(_KEYWORD) or None,
        {name: hint for name, hint in hints.items() if hint is not _empty},
    )
