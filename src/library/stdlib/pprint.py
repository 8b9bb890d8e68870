"""Printing nested lists, tuples, sets and dicts within a width."""

from typing import Any

from _tracelab import unsupported

__lacks__ = "isreadable isrecursive saferepr"

_BRACKETS: dict[type, Any] = {list: "[]", tuple: "()", dict: "{}", set: "{}"}
_WRAPPED_BY_CPYTHON = (
    "OrderedDict defaultdict Counter deque ChainMap SimpleNamespace frozenset bytes"
)


def _in_order(keys: Any) -> list[Any]:
    try:
        return sorted(keys)
    except TypeError:
        unsupported("pretty-printing keys that cannot be sorted")


class PrettyPrinter:
    __lacks__ = "format isreadable isrecursive"

    def __init__(
        self,
        indent: int = 1,
        width: int = 80,
        depth: int | None = None,
        stream: Any = None,
        *,
        compact: bool = False,
        sort_dicts: bool = True,
        underscore_numbers: bool = False,
    ) -> None:
        if compact or underscore_numbers:
            unsupported("`compact` or `underscore_numbers` in pprint")
        self._indent, self._width, self._depth = indent, width, depth
        self._stream, self._sort_dicts = stream, sort_dicts

    def _entries(self, value: Any, level: int) -> list[tuple[str, Any]]:
        """Each item, after the text that introduces it."""
        if type(value) is not dict:
            return [("", item) for item in value]
        keys = _in_order(value) if self._sort_dicts else value
        return [(self._line(key, level + 1) + ": ", value[key]) for key in keys]

    def _line(self, value: Any, level: int) -> str:
        if type(value) not in (list, tuple, dict) or not value:
            return repr(value)
        opening, closing = _BRACKETS[type(value)]
        parts = ["..."]
        if self._depth is None or level < self._depth:
            parts = [key + self._line(item, level + 1) for key, item in self._entries(value, level)]
        comma = "," * (type(value) is tuple and len(value) == 1)
        return opening + ", ".join(parts) + comma + closing

    def _block(self, value: Any, level: int, column: int, reserved: int) -> str:
        """`reserved` counts the closing brackets that are to follow on the last line."""
        line = self._line(value, level)
        if len(line) <= self._width - column - reserved:
            return line
        if type(value) not in _BRACKETS or not value:
            is_prose = isinstance(value, str) and len(value.split()) > 1
            is_record = hasattr(type(value), "__dataclass_fields__")
            if is_prose or is_record or type(value).__name__ in _WRAPPED_BY_CPYTHON.split():
                unsupported(f"pretty-printing a long `{type(value).__name__}`")
            return line
        opening, closing = _BRACKETS[type(value)]
        closing = "," * (type(value) is tuple and len(value) == 1) + closing
        entries = self._entries(_in_order(value) if type(value) is set else value, level)
        column += self._indent
        parts: list[str] = []
        for key, item in entries:
            after = reserved + len(closing) if len(parts) == len(entries) - 1 else 1
            parts.append(key + self._block(item, level + 1, column + len(key), after))
        return opening + " " * (self._indent - 1) + (",\n" + " " * column).join(parts) + closing

    def pformat(self, object: Any) -> str:
        return self._block(object, 0, 0, 0)

    def pprint(self, object: Any) -> None:
        print(self.pformat(object), file=self._stream)


def pformat(object: Any, *layout: Any, **options: Any) -> str:
    return PrettyPrinter(*layout, **options).pformat(object)


def pprint(object: Any, stream: Any = None, *layout: Any, **options: Any) -> None:
    print(pformat(object, *layout, **options), file=stream)


def pp(object: Any, *layout: Any, sort_dicts: bool = False, **options: Any) -> None:
    pprint(object, *layout, sort_dicts=sort_dicts, **options)
