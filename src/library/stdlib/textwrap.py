"""Indenting text."""

from typing import Any


def dedent(text: str) -> str:
    lines = [line if line.strip(" \t") else "" for line in text.split("\n")]
    margins = [line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line]
    common = min(margins, default="")
    while not max(margins, default="").startswith(common):
        common = common[:-1]
    return "\n".join([line[len(common) :] for line in lines])


def indent(text: str, prefix: str, predicate: Any = None) -> str:
    wants_prefix = predicate or str.strip
    return "".join([prefix + line if wants_prefix(line) else line for line in text.splitlines(True)])
