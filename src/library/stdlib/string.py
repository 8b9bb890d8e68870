"""Sets of ASCII characters, and templates."""

from typing import Any

__lacks__ = "Formatter"

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = ascii_lowercase.upper()
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
hexdigits = digits + "abcdefABCDEF"
octdigits = digits[:8]
punctuation = "".join([c for c in map(chr, range(33, 127)) if not c.isalnum()])
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace


def capwords(s: str, sep: str | None = None) -> str:
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


class Template:
    __lacks__ = "braceidpattern delimiter get_identifiers idpattern is_valid"

    def __init__(self, template: str) -> None:
        self.template = template

    def _fill(self, mapping: Any, values: dict[str, Any], is_safe: bool) -> str:
        import re

        def replacement(found: Any) -> str:
            name = found[2] or found[3]
            try:
                if name:
                    return str(values[name] if name in values else (mapping or {})[name])
            except KeyError:
                if not is_safe:
                    raise
            if not (found[1] or is_safe):
                raise ValueError("Invalid placeholder in string")
            return found[1] or found[0]

        return re.sub(r"(?ai)\$(?:(\$)|([a-z_]\w*)|\{([a-z_]\w*)\})?", replacement, self.template)

    def substitute(self, mapping: Any = None, /, **values: Any) -> str:
        return self._fill(mapping, values, False)

    def safe_substitute(self, mapping: Any = None, /, **values: Any) -> str:
        return self._fill(mapping, values, True)
