"""Indenting and wrapping text."""

from typing import Any

from _tracelab import unsupported

__lacks__ = "TextWrapper"


def dedent(text: str) -> str:
    lines = [line if line.strip(" \t") else "" for line in text.split("\n")]
    margins = [line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line]
    common = min(margins, default="")
    while not max(margins, default="").startswith(common):
        common = common[:-1]
    return "\n".join([line[len(common) :] for line in lines])


def indent(text: str, prefix: str, predicate: Any = None) -> str:
    wants_prefix = predicate or str.strip
    return "".join(
        [prefix + line if wants_prefix(line) else line for line in text.splitlines(True)]
    )


def _chunks(text: str, on_hyphens: bool) -> list[str]:
    """Runs of spaces, and the pieces of words between which a line may end."""
    import re

    letter = r"[^\d\W]"
    after_hyphen = rf"(?:(?<={letter}{{2}}-)|(?<={letter}-{letter}-))(?={letter}-?{letter})"
    if on_hyphens and re.search(r"\S--+\w", text):
        unsupported("wrapping text that has `--` as a dash")
    pattern = "( +)" + f"|{after_hyphen}" * on_hyphens
    return [chunk for chunk in re.split(pattern, re.sub("[\n\r\v\f]", " ", text)) if chunk]


def wrap(
    text: str,
    width: int = 70,
    *,
    initial_indent: str = "",
    subsequent_indent: str = "",
    break_long_words: bool = True,
    break_on_hyphens: bool = True,
    **others: Any,
) -> list[str]:
    for name in others:
        unsupported(f"`{name}` in `textwrap`")
    if width <= 0:
        raise ValueError(f"invalid width {width!r} (must be > 0)")
    waiting = _chunks(text.expandtabs(), break_on_hyphens)[::-1]
    lines: list[str] = []
    while waiting:
        margin = subsequent_indent if lines else initial_indent
        room, line, cut = width - len(margin), "", -1
        if lines and waiting[-1].isspace():
            waiting.pop()
        while waiting and len(line) + len(waiting[-1]) <= room:
            line += waiting.pop()
        if waiting and len(word := waiting[-1]) > room and (break_long_words or not line):
            cut = (room - len(line) if room > 0 else 1) if break_long_words else len(word)
            hyphen = word.rfind("-", 0, cut) if break_long_words and break_on_hyphens else 0
            cut = hyphen + 1 if hyphen > 0 and word[:hyphen].strip("-") else cut
            line += word[:cut]
            waiting[-1:] = [word[cut:]] * (cut < len(word))
        if line.strip(" "):
            # CPython keeps the spaces before a long word of which nothing fits.
            lines.append(margin + (line.rstrip(" ") if cut else line))
    return lines


def fill(text: str, width: int = 70, **options: Any) -> str:
    return "\n".join(wrap(text, width, **options))


def shorten(text: str, width: int, *, placeholder: str = " [...]") -> str:
    if len(placeholder.lstrip()) > width:
        raise ValueError("placeholder too large for max width")
    text = " ".join(text.split())
    if len(text) <= width:
        return text
    kept = ""
    for chunk in _chunks(text, True):
        if len(kept + chunk + placeholder) > width:
            break
        kept += chunk
    return kept.rstrip() + placeholder if kept else placeholder.lstrip()
