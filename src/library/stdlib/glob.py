"""The paths that fit a shell pattern."""

import fnmatch
import os
from collections.abc import Iterator
from os.path import isdir, join, lexists
from typing import Any

import _disk

__lacks__ = "escape glob0 glob1"


def has_magic(s: str) -> bool:
    return any(character in s for character in "*?[")


def glob(pathname: Any, **options: Any) -> list[str]:
    return list(iglob(pathname, **options))


def iglob(
    pathname: Any, *, recursive: bool = False, include_hidden: bool = False, **options: Any
) -> Iterator[str]:
    _disk.refuse_options("glob.glob", options)

    def names(folder: str, pattern: str) -> list[str]:
        found = fnmatch.filter(os.listdir(folder or "."), pattern) if isdir(folder or ".") else []
        return [name for name in found if include_hidden or name[0] != "." or pattern[0] == "."]

    def below(folder: str) -> Iterator[str]:
        for name in names(folder, "*"):
            yield join(folder, name)
            yield from below(join(folder, name))

    def matches(path: str) -> Iterator[str]:
        folder, pattern = os.path.split(path)
        for each in matches(folder) if has_magic(folder) else [folder]:
            if recursive and pattern == "**":
                if isdir(each or "."):
                    yield join(each, "")
                    yield from below(each)
            elif has_magic(pattern):
                yield from [join(each, name) for name in names(each, pattern)]
            elif lexists(join(each, pattern)) if pattern else isdir(each):
                yield join(each, pattern)

    return filter(None, matches(os.fspath(pathname)))
