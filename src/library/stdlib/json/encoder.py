"""Python values as JSON text."""

from typing import Any

_ESCAPES = {char: "\\" + letter for char, letter in zip('"\\\b\f\n\r\t', '"\\bfnrt')}
_NOT_FINITE = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}


def _escaped(char: str, ascii_only: bool) -> str:
    code = ord(char)
    if char in _ESCAPES or (code >= 0x20 and (code < 0x7F or not ascii_only)):
        return _ESCAPES.get(char, char)
    units = [code] if code < 0x10000 else [0xD7C0 + (code >> 10), 0xDC00 + (code & 0x3FF)]
    return "".join([f"\\u{unit:04x}" for unit in units])


class JSONEncoder:
    __lacks__ = "iterencode"

    def __init__(
        self,
        *,
        skipkeys: bool = False,
        ensure_ascii: bool = True,
        check_circular: bool = True,
        allow_nan: bool = True,
        sort_keys: bool = False,
        indent: int | str | None = None,
        separators: tuple[str, str] | None = None,
        default: Any = None,
    ) -> None:
        self.skipkeys, self.ensure_ascii, self.allow_nan = skipkeys, ensure_ascii, allow_nan
        self.check_circular, self.sort_keys, self.indent = check_circular, sort_keys, indent
        usual = ", " if indent is None else ",", ": "
        self.item_separator, self.key_separator = separators or usual
        if default is not None:
            vars(self)["default"] = default

    def default(self, o: Any) -> Any:
        raise TypeError(f"Object of type {type(o).__name__} is not JSON serializable")

    def encode(self, o: Any) -> str:
        return self._value(o, "" if self.indent is None else "\n", set())

    def _scalar(self, value: Any) -> str | None:
        if isinstance(value, str):
            return '"' + "".join([_escaped(char, self.ensure_ascii) for char in value]) + '"'
        if value is None or isinstance(value, bool):
            return "null" if value is None else str(value).lower()
        if not isinstance(value, float):
            return int.__repr__(value) if isinstance(value, int) else None
        text = float.__repr__(value)
        if text in _NOT_FINITE and not self.allow_nan:
            raise ValueError(f"Out of range float values are not JSON compliant: {text}")
        return _NOT_FINITE.get(text, text)

    def _members(self, mapping: Any) -> Any:
        for key, item in sorted(mapping.items()) if self.sort_keys else mapping.items():
            if text := self._scalar(key):
                yield (text if isinstance(key, str) else f'"{text}"') + self.key_separator, item
            elif not self.skipkeys:
                kind = type(key).__name__
                raise TypeError(f"keys must be str, int, float, bool or None, not {kind}")

    def _value(self, value: Any, line_start: str, enclosing: set[int]) -> str:
        if text := self._scalar(value):
            return text
        if self.check_circular and id(value) in enclosing:
            raise ValueError("Circular reference detected")
        enclosing.add(id(value))
        if isinstance(value, (dict, list, tuple)):
            is_dict = isinstance(value, dict)
            entries = self._members(value) if is_dict else [("", item) for item in value]
            step = self.indent or ""
            inner = line_start + (step if isinstance(step, str) else " " * step)
            parts = [inner + key + self._value(item, inner, enclosing) for key, item in entries]
            text = self.item_separator.join(parts) + line_start * bool(value)
            text = "{" + text + "}" if is_dict else f"[{text}]"
        else:
            text = self._value(self.default(value), line_start, enclosing)
        enclosing.discard(id(value))
        return text
