"""np.dtype and the typed scalars."""

from typing import Any, Self

import numpy as np
from _tracelab import unsupported
from numpy import _native
from numpy._operators import Operand


class generic(Operand):
    __slots__ = ()
    __module__ = "numpy"
    __lacks__ = """base byteswap choose compress conj conjugate data device dump dumps fill flags flat
    getfield imag put resize setfield setflags sort strides to_device tofile view as_integer_ratio
    bit_count denominator numerator"""
    shape = ()
    ndim = 0
    size = 1

    def __new__(cls, value: Any = 0, /) -> Any:
        return np.array(value, cls)[()]

    def __init__(self, *value: Any) -> None:
        pass

    @property
    def dtype(self) -> Any:
        return dtype(type(self))

    @property
    def T(self) -> Self:
        return self

    real = T

    def item(self: Any, index: int = 0) -> Any:
        return self._item()

    tolist = item

    def copy(self, memo: object = None) -> Self:
        return self

    __copy__ = __deepcopy__ = copy

    def astype(self, dtype: Any, **keywords: Any) -> Any:
        return np.asarray(self).astype(dtype, **keywords)[()]

    def __hash__(self) -> int:
        return hash(self.item())

    def __bool__(self) -> bool:
        return bool(self.item())

    def __int__(self) -> int:
        return int(self.item())

    def __float__(self) -> float:
        return float(self.item())

    def __str__(self: Any) -> str:
        return self._text()

    def __repr__(self) -> str:
        return f"np.{type(self).__name__}({self!s})"

    def __format__(self, spec: str) -> str:
        return format(self.item(), spec)


def _derive(name: str, *bases: type, **members: Any) -> Any:
    return type(name, bases, {"__module__": "numpy", "__slots__": (), **members})


def _round(self: Any, ndigits: int | None = None) -> Any:
    return round(self.item()) if ndigits is None else np.round(self, ndigits)


number = _derive("number", generic, __round__=_round)
integer = _derive("integer", number, __index__=generic.item, is_integer=lambda self: True)
signedinteger = _derive("signedinteger", integer)
unsignedinteger = _derive("unsignedinteger", integer)
inexact = _derive("inexact", number)
floating = _derive("floating", inexact, is_integer=lambda self: self.item().is_integer())

bool_ = _derive("bool", generic, _native.Scalar, __repr__=lambda self: f"np.{self}_")
True_ = _native.new_bool(bool_, True)
False_ = _native.new_bool(bool_, False)
int8, int16, int32, int64 = (
    _derive(f"int{bits}", signedinteger, _native.Scalar) for bits in (8, 16, 32, 64)
)
uint8, uint16, uint32, uint64 = (
    _derive(f"uint{bits}", unsignedinteger, _native.Scalar) for bits in (8, 16, 32, 64)
)
float16 = _derive("float16", floating, _native.Scalar)
float32 = _derive("float32", floating, _native.Scalar)
float64 = _derive("float64", floating, _native.Double)
object_ = _derive("object_", generic)


def _text_type(base: Any) -> Any:
    name = base.__name__ + "_"
    return _derive(
        name,
        base,
        generic,
        __repr__=lambda self: f"np.{name}({base.__repr__(self)})",
        __str__=lambda self: str(self.item()),
        _item=lambda self: self[:0].join([self, self[:0]]),
        dtype=property(lambda self: text_dtype("U" if base is str else "S", len(self))),
    )


str_ = _text_type(str)
bytes_ = _text_type(bytes)

_DTYPES: dict[Any, Any] = {}
_LACKING_DTYPES = ("complex", "datetime", "timedelta", "float128", "longdouble", "bfloat", ">")


class dtype:
    __module__ = "numpy"
    __lacks__ = "alignment base byteorder descr flags hasobject isbuiltin isnative metadata newbyteorder num"
    names = fields = subdtype = None
    shape = ()
    ndim = 0
    name: str
    kind: str
    char: str
    itemsize: int
    type: Any

    def __new__(cls, described: Any) -> Any:
        if isinstance(described, dtype):
            return described
        if isinstance(described, (list, tuple, dict)):
            unsupported("NumPy's structured dtypes")
        if isinstance(described, str):
            return _dtype_named(described)
        if described is None or isinstance(described, type):
            if described in _DTYPES:
                return _DTYPES[described]
            if described is not None and not issubclass(described, generic):
                return _DTYPES[object]
        raise TypeError(f"Cannot interpret '{described!r}' as a data type")

    def __eq__(self, other: object) -> Any:
        try:
            return self is dtype(other)
        except TypeError:
            return NotImplemented

    def __hash__(self) -> int:
        return hash(self.name)

    def __deepcopy__(self, memo: object = None) -> Self:
        return self

    __copy__ = __deepcopy__

    def __str__(self) -> Any:
        return self.str if self.kind in "US" else self.name

    def __repr__(self) -> Any:
        return f"dtype('{'O' if self.kind == 'O' else str(self).lstrip('|')}')"

    @property
    def str(self) -> Any:
        if self.kind == "U":
            return f"<U{self.itemsize // 4}"
        order = "|" if self.itemsize == 1 or self.kind == "S" else "<"
        return "|O" if self.kind == "O" else f"{order}{self.kind}{self.itemsize}"


def _define(scalar: type, name: str, kind: str, char: str, itemsize: int, *aliases: Any) -> dtype:
    made = object.__new__(dtype)
    made.type, made.name, made.kind, made.char, made.itemsize = scalar, name, kind, char, itemsize
    for key in (name, made.str.lstrip("<|"), *aliases):
        _DTYPES[key] = made
    return made


def text_dtype(kind: str, length: int) -> dtype:
    """A length of zero is to be taken from the data."""
    if f"{kind}{length}" not in _DTYPES:
        scalar, itemsize = (str_, 4 * length) if kind == "U" else (bytes_, length)
        _define(scalar, f"{scalar.__name__[:-1]}{8 * itemsize or ''}", kind, kind, itemsize)
    return _DTYPES[f"{kind}{length}"]


def _dtype_named(name: str) -> dtype:
    bare = name.lstrip("<|=")
    if bare in _DTYPES:
        return _DTYPES[bare]
    if bare[:1] in ("U", "S") and bare[1:].isdigit():
        return text_dtype(bare[0], int(bare[1:]))
    if name.startswith(_LACKING_DTYPES) or "," in name:
        unsupported(f"the NumPy dtype {name}")
    raise TypeError(f"data type {name!r} not understood")


def storage_name(described: Any) -> str | None:
    """TensorFlow's name for a dtype or a class of scalars."""
    if isinstance(described, type) and issubclass(described, generic):
        described = _DTYPES.get(described)
    if not isinstance(described, dtype):
        return None
    return "string" if described.kind in "OUS" else described.name


for _scalar, _char in zip(
    (int8, int16, int32, int64, uint8, uint16, uint32, uint64, float16, float32, float64),
    "bhilBHILefd",
):
    _name = _scalar.__name__
    _define(_scalar, _name, _name[0], _char, int(_name.lstrip("uintfloa")) // 8, _scalar, _char)
_define(bool_, "bool", "b", "?", 1, bool_, bool, "?", "bool_")
_define(object_, "object", "O", "O", 8, object_, object)
for _meant, _aliases in (
    (_DTYPES[int64], (int, "int", "int_", "intp", "long", "q")),
    (_DTYPES[uint64], ("uint", "Q")),
    (_DTYPES[float64], (float, None, "float", "double")),
    (_DTYPES[float32], ("single",)),
    (_DTYPES[float16], ("half",)),
    (text_dtype("U", 0), (str, str_, "U")),
    (text_dtype("S", 0), (bytes, bytes_, "S")),
):
    _DTYPES.update(dict.fromkeys(_aliases, _meant))
