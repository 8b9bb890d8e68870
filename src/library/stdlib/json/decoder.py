"""JSON text as Python values."""

from typing import Any

_ESCAPES = dict(zip('"\\/bfnrt', '"\\/\b\f\n\r\t'))
_WORDS = {"null": None, "true": True, "false": False}
_DIGITS = "0123456789"


class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg, self.doc, self.pos = msg, doc, pos
        self.lineno, self.colno = doc.count("\n", 0, pos) + 1, pos - doc.rfind("\n", 0, pos)
        super().__init__(f"{msg}: line {self.lineno} column {self.colno} (char {pos})")


class JSONDecoder:
    __lacks__ = "raw_decode"

    def __init__(
        self,
        *,
        object_hook: Any = None,
        parse_float: Any = None,
        parse_int: Any = None,
        parse_constant: Any = None,
        strict: bool = True,
        object_pairs_hook: Any = None,
    ) -> None:
        self.object_hook, self.object_pairs_hook = object_hook, object_pairs_hook
        self.parse_float, self.parse_int = parse_float or float, parse_int or int
        self.parse_constant, self.strict = parse_constant or float, strict

    def decode(self, s: str) -> Any:
        reader = _Reader(self, s)
        value = reader.value()
        reader.skip(" \t\n\r")
        if reader.at < len(s):
            raise reader.error("Extra data")
        return value


class _Reader:
    def __init__(self, decoder: JSONDecoder, text: str) -> None:
        self.decoder, self.text, self.at = decoder, text, 0

    def error(self, message: str) -> JSONDecodeError:
        return JSONDecodeError(message, self.text, self.at)

    def take(self, word: str) -> bool:
        found = self.text.startswith(word, self.at)
        self.at += found * len(word)
        return found

    def skip(self, chars: str) -> bool:
        start = self.at
        while self.at < len(self.text) and self.text[self.at] in chars:
            self.at += 1
        return self.at > start

    def token(self, word: str) -> bool:
        self.skip(" \t\n\r")
        return self.take(word)

    def value(self) -> Any:
        decoder = self.decoder
        if self.token('"'):
            return self.string()
        if self.take("["):
            return self.items(self.value, "]")
        if self.take("{"):
            pairs = self.items(self.member, "}")
            if decoder.object_pairs_hook:
                return decoder.object_pairs_hook(pairs)
            return decoder.object_hook(dict(pairs)) if decoder.object_hook else dict(pairs)
        for word in (*_WORDS, "NaN", "Infinity", "-Infinity"):
            if self.take(word):
                return _WORDS[word] if word in _WORDS else decoder.parse_constant(word)
        return self.number()

    def items(self, read: Any, closing: str) -> list[Any]:
        found: list[Any] = []
        while not self.token(closing):
            if found and not self.take(","):
                raise self.error("Expecting ',' delimiter")
            found.append(read())
        return found

    def member(self) -> tuple[str, Any]:
        if not self.token('"'):
            raise self.error("Expecting property name enclosed in double quotes")
        key = self.string()
        if not self.token(":"):
            raise self.error("Expecting ':' delimiter")
        return key, self.value()

    def number(self) -> Any:
        start = self.at
        self.take("-")
        if not (self.take("0") or self.skip(_DIGITS)):
            self.at = start
            raise self.error("Expecting value")
        whole_end = self.at
        for openings in ["."], ["e+", "e-", "E+", "E-", "e", "E"]:
            before = self.at
            if not (any(map(self.take, openings)) and self.skip(_DIGITS)):
                self.at = before
        parse = self.decoder.parse_int if self.at == whole_end else self.decoder.parse_float
        return parse(self.text[start : self.at])

    def string(self) -> str:
        start = self.at - 1
        chars = []
        while (char := self.text[self.at : self.at + 1]) != '"':
            if not char:
                raise JSONDecodeError("Unterminated string starting at", self.text, start)
            if char < " " and self.decoder.strict:
                raise self.error("Invalid control character at")
            self.at += 1
            chars.append(self.escape() if char == "\\" else char)
        self.at += 1
        return "".join(chars)

    def escape(self) -> str:
        for letter in filter(self.take, _ESCAPES):
            return _ESCAPES[letter]
        if not self.take("u"):
            raise JSONDecodeError("Invalid \\escape", self.text, self.at - 1)
        code = self.code_unit()
        if 0xD800 <= code < 0xDC00 and self.take("\\u"):
            low = self.code_unit() - 0xDC00
            code = (code - 0xD7C0 << 10) + low if 0 <= low < 0x400 else code
        return chr(code)

    def code_unit(self) -> int:
        digits = self.text[self.at : self.at + 4]
        if len(digits) < 4 or digits.lower().strip(_DIGITS + "abcdef"):
            raise JSONDecodeError("Invalid \\uXXXX escape", self.text, self.at - 1)
        self.at += 4
        return int(digits, 16)
