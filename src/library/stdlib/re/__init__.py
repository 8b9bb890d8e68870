"""Regular expressions over str."""

from collections.abc import Iterator
from enum import IntFlag
from typing import Any

from _tracelab import GenericAlias, unsupported

from . import _compiler
from ._compiler import error as error
from ._machine import Marks, run

__lacks__ = "L LOCALE purge template"

_END = 2**63 - 1


class RegexFlag(IntFlag):
    NOFLAG = 0
    ASCII = A = _compiler.ASCII
    IGNORECASE = I = _compiler.IGNORECASE
    UNICODE = U = _compiler.UNICODE
    MULTILINE = M = _compiler.MULTILINE
    DOTALL = S = _compiler.DOTALL
    VERBOSE = X = _compiler.VERBOSE

    def __repr__(self) -> str:
        return "|".join([f"re.{flag.name}" for flag in self]) or "re.NOFLAG"

    __str__ = __repr__


globals().update(RegexFlag.__members__)


class Match:
    __lacks__ = "endpos pos regs"
    __class_getitem__: Any = classmethod(GenericAlias)

    def __init__(self, pattern: "Pattern", string: str, marks: Marks) -> None:
        self.re, self.string, self._marks = pattern, string, marks
        self.lastindex = marks.get("last")
        self.lastgroup = {n: name for name, n in pattern.groupindex.items()}.get(
            marks.get("last", 0)
        )

    def span(self, group: Any = 0) -> tuple[int, int]:
        number = self.re.groupindex.get(group, group)
        if number not in range(self.re.groups + 1):
            raise IndexError("no such group")
        end = self._marks.get(2 * number + 1)
        return (-1, -1) if end is None else (self._marks[2 * number], end)

    def start(self, group: Any = 0) -> int:
        return self.span(group)[0]

    def end(self, group: Any = 0) -> int:
        return self.span(group)[1]

    def __getitem__(self, group: Any, default: Any = None) -> Any:
        start, end = self.span(group)
        return default if start < 0 else self.string[start:end]

    def group(self, first: Any = 0, *more: Any) -> Any:
        return tuple([self[group] for group in (first, *more)]) if more else self[first]

    def groups(self, default: Any = None) -> tuple[Any, ...]:
        return tuple([self.__getitem__(n + 1, default) for n in range(self.re.groups)])

    def groupdict(self, default: Any = None) -> dict[str, Any]:
        return {name: self.__getitem__(name, default) for name in self.re.groupindex}

    def expand(self, template: str) -> str:
        def replacement(escape: Match) -> str:
            octal, number, name, char = escape.groups()
            if octal:
                return chr(int(octal, 8))
            if group := number or name:
                if group.isdecimal() and int(group) > self.re.groups:
                    raise error(f"invalid group reference {group}")
                return self[int(group) if group.isdecimal() else group] or ""
            if not char or (char.isascii() and char.isalpha() and char not in "abfnrtv"):
                raise error(f"bad escape {escape[0]}")
            return "\b" if char == "b" else _compiler.CONTROLS.get(char, escape[0])

        if "\\" not in template:
            return template
        return sub(r"(?s)\\(?:(0[0-7]{,2}|[0-7]{3})|(\d\d?)|g<(\w+)>|(.?))", replacement, template)

    def __repr__(self) -> str:
        return f"<re.Match object; span={self.span()}, match={self[0]!r:.50}>"


class Pattern:
    __lacks__ = "scanner"
    __class_getitem__: Any = classmethod(GenericAlias)

    def __init__(self, pattern: str, flags: int) -> None:
        compiled = _compiler.Compiler(pattern, flags)
        self.pattern, self._code = pattern, compiled.code
        self.groups, self.groupindex = compiled.groups, compiled.names
        self.flags = compiled.flags | _compiler.UNICODE * (not compiled.flags & _compiler.ASCII)

    def _find(self, string: str, pos: int, endpos: int, tries: int, accepts: Any = None) -> Any:
        if not isinstance(string, str):
            raise TypeError(f"a str pattern needs a str, not {type(string).__name__}")
        text, pos = string[: max(endpos, 0)], min(max(pos, 0), len(string))
        for start in range(pos, min(len(text) + 1, pos + tries)):
            if marks := run(self._code, text, start, {0: start}, accepts):
                return Match(self, string, marks)
        return None

    def search(self, string: str, pos: int = 0, endpos: int = _END) -> Any:
        return self._find(string, pos, endpos, _END)

    def match(self, string: str, pos: int = 0, endpos: int = _END) -> Any:
        return self._find(string, pos, endpos, 1)

    def fullmatch(self, string: str, pos: int = 0, endpos: int = _END) -> Any:
        return self._find(string, pos, endpos, 1, lambda end: end == min(len(string), endpos))

    def finditer(self, string: str, pos: int = 0, endpos: int = _END) -> Iterator[Match]:
        accepts = None
        while found := self._find(string, pos, endpos, _END, accepts):
            yield found
            pos = found.end()
            # No two empty matches at one place.
            accepts = pos.__ne__ if found.start() == pos else None

    def findall(self, string: str, pos: int = 0, endpos: int = _END) -> list[Any]:
        return [
            found.groups("") if self.groups > 1 else found[self.groups] or ""
            for found in self.finditer(string, pos, endpos)
        ]

    def _cut(self, string: str, count: int, between: Any) -> list[Any]:
        """The text outside the first `count` matches, with the items `between(match)` for each."""
        pieces, end = [], 0
        for _, found in zip(range(count or _END), self.finditer(string)):
            pieces += [string[end : found.start()], *between(found)]
            end = found.end()
        return [*pieces, string[end:]]

    def split(self, string: str, maxsplit: int = 0) -> list[Any]:
        return self._cut(string, maxsplit, Match.groups)

    def subn(self, repl: Any, string: str, count: int = 0) -> tuple[str, int]:
        replace = repl if callable(repl) else lambda found: found.expand(repl)
        pieces = self._cut(string, count, lambda found: [replace(found)])
        return "".join([piece for piece in pieces if piece is not None]), len(pieces) // 2

    def sub(self, repl: Any, string: str, count: int = 0) -> str:
        return self.subn(repl, string, count)[0]

    def __repr__(self) -> str:
        flags = [flag for flag in sorted(RegexFlag(self.flags)) if flag != _compiler.UNICODE]
        return f"re.compile({self.pattern!r:.200}{', ' * bool(flags)}{'|'.join(map(repr, flags))})"


_compiled: dict[tuple[str, int], Pattern] = {}


def compile(pattern: Any, flags: int = 0) -> Pattern:
    if isinstance(pattern, Pattern):
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        return pattern
    if isinstance(pattern, bytes):
        unsupported("a regular expression over bytes", "Decode the pattern and the text.")
    if not isinstance(pattern, str):
        raise TypeError("first argument must be string or compiled pattern")
    key = pattern, int(flags)
    return _compiled.get(key) or _compiled.setdefault(key, Pattern(*key))


def _through_pattern(method: Any) -> Any:
    return lambda pattern, string, flags=0: method(compile(pattern, flags), string)


search = _through_pattern(Pattern.search)
match = _through_pattern(Pattern.match)
fullmatch = _through_pattern(Pattern.fullmatch)
finditer = _through_pattern(Pattern.finditer)
findall = _through_pattern(Pattern.findall)


def split(pattern: Any, string: str, maxsplit: int = 0, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).split(string, maxsplit)


def sub(pattern: Any, repl: Any, string: str, count: int = 0, flags: int = 0) -> str:
    return compile(pattern, flags).sub(repl, string, count)


def subn(pattern: Any, repl: Any, string: str, count: int = 0, flags: int = 0) -> tuple[str, int]:
    return compile(pattern, flags).subn(repl, string, count)


def escape(pattern: str) -> str:
    return "".join(["\\" * (char in "\t\n\v\f\r #$&()*+-.?[\\]^{|}~") + char for char in pattern])
