"""Reads a regular expression, and writes its code for the machine."""

from typing import Any

from _tracelab import unsupported

from ._machine import CHAR, FORK, JUMP, LOOK, LOOP, MARK, PLACE, Code, Marks, fixed_width

IGNORECASE, MULTILINE, DOTALL, UNICODE, VERBOSE, ASCII = 2, 8, 16, 32, 64, 256
CONTROLS = dict(zip("afnrtv\\", "\a\f\n\r\t\v\\"))
_FLAGS = dict(zip("imsuxa", (IGNORECASE, MULTILINE, DOTALL, UNICODE, VERBOSE, ASCII)))
_REPEATS = {"*": (0, None), "+": (1, None), "?": (0, 1)}
_CLASSES: Any = {"d": str.isdecimal, "s": str.isspace, "w": lambda c: c.isalnum() or c == "_"}
_HEX_WIDTHS = {"x": 2, "u": 4, "U": 8}


class error(Exception):
    __module__ = "re"


def _anchor(holds: Any) -> Code:
    return [(PLACE, lambda text, at, marks: at if holds(text, at) else None, 0)]


def _atomic(code: Code) -> Code:
    return [(LOOK, code, (0, True, True))]


def _between(low: str, high: str) -> Any:
    return lambda char: low <= char <= high


class Compiler:
    def __init__(self, pattern: str, flags: int) -> None:
        self.pattern, self.flags, self.at = pattern, flags, 0
        self.groups = 0
        self.names: dict[str, int] = {}
        self.code = self.alternatives()
        if self.at < len(pattern):
            raise self.error("unbalanced parenthesis")

    def error(self, message: str) -> error:
        return error(f"{message} at position {self.at}")

    def take(self, word: str) -> bool:
        found = self.pattern.startswith(word, self.at)
        self.at += found * len(word)
        return found

    def take_all(self, chars: Any, most: int = 99) -> str:
        rest = self.pattern[self.at :][:most]
        taken = rest[: len(rest) - len(rest.lstrip("".join(chars)))]
        self.at += len(taken)
        return taken

    def until(self, closing: str) -> str:
        text, found, _ = self.pattern[self.at :].partition(closing)
        if not found:
            raise self.error(f"missing {closing}")
        self.at += len(text) + 1
        return text

    def next(self) -> str:
        if self.at == len(self.pattern):
            raise self.error("unexpected end of pattern")
        self.at += 1
        return self.pattern[self.at - 1]

    def skip_comments(self) -> None:
        while self.flags & VERBOSE and (self.take_all(" \t\n\r\v\f") or self.take("#")):
            if self.pattern[self.at - 1] == "#":
                self.at = (self.pattern + "\n").index("\n", self.at)

    def alternatives(self) -> Code:
        code: Code = []
        self.skip_comments()
        while self.pattern[self.at : self.at + 1] not in ("", "|", ")"):
            code += self.repeated(self.atom())
            self.skip_comments()
        if not self.take("|"):
            return code
        rest = self.alternatives()
        return [(FORK, 1, len(code) + 2), *code, (JUMP, len(rest) + 1, 0), *rest]

    def bounds(self) -> Any:
        start = self.at
        for sign in filter(self.take, _REPEATS):
            return _REPEATS[sign]
        if self.take("{") and not self.take("}"):
            least = most = self.take_all("0123456789")
            if self.take(","):
                most = self.take_all("0123456789")
            if self.take("}"):
                return int(least or 0), int(most) if most else None
        self.at = start
        return None

    def repeated(self, body: Code) -> Code:
        self.skip_comments()
        if not (bounds := self.bounds()):
            return body
        least, most = bounds
        is_lazy = self.take("?")

        def fork(skipped: int) -> Any:
            return (FORK, skipped + 1, 1) if is_lazy else (FORK, 1, skipped + 1)

        if most is None:
            size, key = len(body) + 2, -self.at
            optional = [fork(size), (MARK, key, 0), *body, (LOOP, key, -size)]
        elif most < least:
            raise self.error("min repeat greater than max repeat")
        else:
            optional = []
            for left in range(most - least, 0, -1):
                optional += [fork(left * (len(body) + 1) - 1), *body]
        code = body * least + optional
        return _atomic(code) if not is_lazy and self.take("+") else code

    def atom(self) -> Code:
        if self.bounds():
            raise self.error("nothing to repeat")
        char = self.next()
        by_line, takes_all = self.flags & MULTILINE, self.flags & DOTALL
        if char == "(":
            return self.group()
        if char == "[":
            return self.one_of()
        if char == ".":
            return [(CHAR, lambda c: takes_all or c != "\n", 0)]
        if char == "^":
            return _anchor(lambda text, at: at == 0 or (by_line and text[at - 1] == "\n"))
        if char == "$":
            return _anchor(lambda text, at: text[at : at + (1 if by_line else 2)] in ("", "\n"))
        return self.escape() if char == "\\" else self.character([char])

    def character(self, choices: list[Any], is_negated: bool = False) -> Code:
        """Each choice is a character, or a test of one."""
        chars = {choice for choice in choices if isinstance(choice, str)}
        tests = [choice for choice in choices if callable(choice)]
        ignores_case, is_ascii = self.flags & IGNORECASE, self.flags & ASCII

        def fits(char: str) -> bool:
            has_cases = ignores_case and (char.isascii() or not is_ascii)
            for form in (char, char.lower()[0], char.upper()[0]) if has_cases else char:
                if form in chars or any(test(form) for test in tests):
                    return not is_negated
            return is_negated

        return [(CHAR, fits if tests or ignores_case or is_negated else chars.__contains__, 0)]

    def one_of(self) -> Code:
        def member() -> Any:
            return "\b" if self.take("\\b") else self.escaped() if self.take("\\") else self.next()

        is_negated = self.take("^")
        choices: list[Any] = []
        while not (choices and self.take("]")):
            choice = member()
            if not self.pattern.startswith("-]", self.at) and self.take("-"):
                high = member()
                if callable(choice) or callable(high) or high < choice:
                    raise self.error("bad character range")
                choice = _between(choice, high)
            choices.append(choice)
        return self.character(choices, is_negated)

    def class_test(self, letter: str) -> Any:
        test, is_ascii = _CLASSES[letter.lower()], self.flags & ASCII
        return lambda char: (test(char) and (char.isascii() or not is_ascii)) == letter.islower()

    def escaped(self) -> Any:
        if octal := self.take_all("01234567", 3):
            return chr(int(octal, 8))
        char = self.next()
        if char in "dswDSW":
            return self.class_test(char)
        if char in _HEX_WIDTHS:
            digits = self.take_all("0123456789abcdefABCDEF", _HEX_WIDTHS[char])
            if len(digits) == _HEX_WIDTHS[char]:
                return chr(int(digits, 16))
        if char == "N":
            unsupported("`\\N` in a regular expression")
        if char.isascii() and char.isalnum() and char not in CONTROLS:
            raise self.error(f"bad escape \\{char}")
        return CONTROLS.get(char, char)

    def escape(self) -> Code:
        if self.take("A"):
            return _anchor(lambda text, at: at == 0)
        if self.take("Z"):
            return _anchor(lambda text, at: at == len(text))
        for letter in filter(self.take, "bB"):
            is_word, wanted = self.class_test("w"), letter == "b"
            return _anchor(
                lambda text, at, is_word=is_word, wanted=wanted: (
                    text and (sum(map(is_word, text[max(at - 1, 0) : at + 1])) == 1) == wanted
                )
            )
        ahead = self.pattern[self.at : self.at + 3]
        is_octal = ahead.startswith("0") or (len(ahead) == 3 and not ahead.strip("01234567"))
        if not is_octal and (number := self.take_all("0123456789", 2)):
            return self.reference(int(number))
        return self.character([self.escaped()])

    def reference(self, group: int) -> Code:
        if not 0 < group <= self.groups:
            raise self.error("invalid group reference")
        fold = str.lower if self.flags & IGNORECASE else str

        def end_of_copy(text: str, at: int, marks: Marks) -> int | None:
            if 2 * group + 1 not in marks:
                return None
            wanted = text[marks[2 * group] : marks[2 * group + 1]]
            return at + len(wanted) if fold(text[at : at + len(wanted)]) == fold(wanted) else None

        return [(PLACE, end_of_copy, 0)]

    def enclosed(self) -> Code:
        code = self.alternatives()
        if not self.take(")"):
            raise self.error("missing ), unterminated subpattern")
        return code

    def group(self) -> Code:
        if self.take("?P<"):
            name = self.until(">")
            if name in self.names or not name.isidentifier():
                raise self.error(f"bad group name {name!r}")
            self.names[name] = self.groups + 1
        elif self.take("?"):
            return self.extension()
        number = self.groups = self.groups + 1
        return [(MARK, 2 * number, 0), *self.enclosed(), (MARK, 2 * number + 1, number)]

    def extension(self) -> Code:
        if self.take("P="):
            return self.reference(self.names.get(self.until(")"), 0))
        if self.take("#"):
            self.until(")")
            return []
        if self.take(">"):
            return _atomic(self.enclosed())
        if self.take("("):
            unsupported("a conditional group in a regular expression")
        for sign in filter(self.take, ("=", "!", "<=", "<!")):
            code = self.enclosed()
            back = fixed_width(code) if "<" in sign else 0
            if back is None:
                raise error("look-behind requires fixed-width pattern")
            return [(LOOK, code, (back, "=" in sign, False))]
        outer = self.flags
        for letter in self.take_all(_FLAGS):
            self.flags |= _FLAGS[letter]
        for letter in self.take_all(_FLAGS) if self.take("-") else "":
            self.flags &= ~_FLAGS[letter]
        if self.take(")"):
            return []
        if not self.take(":"):
            raise self.error("unknown extension")
        code, self.flags = self.enclosed(), outer
        return code
