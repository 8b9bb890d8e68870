"""Shell patterns for names."""

import re
from collections.abc import Iterable

__lacks__ = "translate"


def _expression_for(wildcard: re.Match[str]) -> str:
    text = wildcard.group()
    if len(text) == 1:
        return {"*": ".*", "?": "."}.get(text) or re.escape(text)
    members = text[1:-1].removeprefix("!").replace("\\", "\\\\").replace("^", "\\^")
    return f"[^{members}]" if text[1] == "!" else f"[{members}]"


def fnmatch(name: str, pat: str) -> bool:
    expression = re.sub(r"\[!.[^]]*\]|\[[^!][^]]*\]|.", _expression_for, pat)
    return re.fullmatch(expression, name, re.DOTALL) is not None


fnmatchcase = fnmatch


def filter(names: Iterable[str], pat: str) -> list[str]:
    return [name for name in names if fnmatch(name, pat)]
