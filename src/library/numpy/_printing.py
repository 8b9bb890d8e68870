"""Print options, and the text of arrays that hold objects."""

from typing import Any

from _tracelab import unsupported
from numpy import _native
from numpy._conversion import asarray
from numpy._keywords import refusing_keywords
from numpy._ufunc import map_objects

_options: dict[str, Any] = {
    "precision": 8,
    "threshold": 1000,
    "edgeitems": 3,
    "linewidth": 75,
    "suppress": False,
}


def set_printoptions(
    precision: Any = None,
    threshold: Any = None,
    edgeitems: Any = None,
    linewidth: Any = None,
    suppress: Any = None,
) -> None:
    for name, value in zip(list(_options), (precision, threshold, edgeitems, linewidth, suppress)):
        if value is not None:
            _options[name] = value
    _native.set_print_options(*(int(min(value, 1 << 30)) for value in _options.values()))  # type: ignore[arg-type]


def get_printoptions() -> dict[str, Any]:
    fixed = {
        "floatmode": "maxprec",
        "nanstr": "nan",
        "infstr": "inf",
        "sign": "-",
        "formatter": None,
    }
    return {**_options, **fixed, "legacy": False, "override_repr": None}


class printoptions:
    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        self._arguments, self._keywords = arguments, keywords

    def __enter__(self) -> dict[str, Any]:
        self._outer = dict(_options)
        refusing_keywords(set_printoptions)(*self._arguments, **self._keywords)
        return get_printoptions()

    def __exit__(self, *exception: object) -> None:
        set_printoptions(**self._outer)


def _element_text(element: object) -> str:
    text = f"list({element!r})" if type(element) is list else repr(element)
    if "\n" in text:
        unsupported("printing an array whose objects take several lines each")
    return text


def array2string(
    a: Any,
    max_line_width: int | None = None,
    precision: int | None = None,
    suppress_small: bool | None = None,
    separator: str = " ",
    prefix: str = "",
    *,
    threshold: int | None = None,
    edgeitems: int | None = None,
    suffix: str = "",
) -> str:
    a = asarray(a)
    with printoptions(precision, threshold, edgeitems, max_line_width, suppress_small):
        shown = map_objects(_element_text, [a]) if a.dtype.kind in "OUS" else a
        return _native.layout(shown, separator, len(prefix), len(suffix))


def array_repr(arr: Any) -> str:
    if arr.dtype.kind not in "OUS":
        return repr(arr)
    text = f"array({array2string(arr, separator=', ', prefix='array(', suffix=')')},"
    ending = "dtype=object)" if arr.dtype.kind == "O" else f"dtype='{arr.dtype}')"
    if arr.size > _options["threshold"] or (arr.size == 0 and arr.ndim > 1):
        ending = f"shape={arr.shape}, {ending}"
    fits = len(text.rpartition("\n")[2]) + 1 + len(ending) <= _options["linewidth"]
    return text + (" " if fits else "\n      ") + ending
