"""POSIX paths, and what lies at them."""

from os import fspath

import _file_system
from _tracelab import unsupported

__lacks__ = """
    ALLOW_MISSING altsep commonpath commonprefix curdir defpath devnull expanduser expandvars extsep
    getatime getctime getmtime isjunction ismount normcase pardir pathsep samefile
    sameopenfile samestat splitdrive splitroot supports_unicode_filenames
"""

sep = "/"


def isabs(s: str) -> bool:
    return fspath(s).startswith(sep)


def join(a: str, *p: str) -> str:
    path = fspath(a)
    for part in map(fspath, p):
        if isabs(part) or not path:
            path = part
        else:
            path = path.removesuffix(sep) + sep + part
    return path


def split(p: str) -> tuple[str, str]:
    head, slash, tail = fspath(p).rpartition(sep)
    return head.rstrip(sep) or head + slash, tail


def dirname(p: str) -> str:
    return split(p)[0]


def basename(p: str) -> str:
    return split(p)[1]


def splitext(p: str) -> tuple[str, str]:
    path = fspath(p)
    cut = path.rindex(".") if "." in basename(path).lstrip(".") else len(path)
    return path[:cut], path[cut:]


def normpath(path: str) -> str:
    text = fspath(path)
    parts: list[str] = []
    for part in text.split(sep):
        if part == ".." and parts and parts[-1] != "..":
            parts.pop()
        elif part not in ("", ".") and not (part == ".." and isabs(text)):
            parts.append(part)
    # POSIX keeps exactly two leading slashes.
    slashes = len(text) - len(text.lstrip(sep))
    return sep * (2 if slashes == 2 else min(slashes, 1)) + sep.join(parts) or "."


def abspath(path: str) -> str:
    return normpath(join(_file_system.working_folder, path))


def realpath(path: str) -> str:
    part = whole = abspath(path)
    # No link leads to the program's own folders, and it may not look above them.
    while part not in (dirname(part), _file_system.working_folder, _file_system.temporary_folder):
        if islink(part):
            unsupported("finding where a symbolic link leads")
        part = dirname(part)
    return whole


def relpath(path: str, start: str | None = None) -> str:
    if not fspath(path):
        raise ValueError("no path specified")
    goal, origin = [list(filter(None, abspath(each).split(sep))) for each in (path, start or ".")]
    while goal and origin and goal[0] == origin[0]:
        del goal[0], origin[0]
    return sep.join([".."] * len(origin) + goal) or "."


def _kind_name(path: str, follow_link: bool) -> str | None:
    import _disk

    kind = _disk.kind_of(path, follow_link)
    return None if kind is None else ("file", "folder", "link")[kind]


def exists(path: str) -> bool:
    return _kind_name(path, follow_link=True) is not None


def lexists(path: str) -> bool:
    return _kind_name(path, follow_link=False) is not None


def isfile(path: str) -> bool:
    return _kind_name(path, follow_link=True) == "file"


def isdir(s: str) -> bool:
    return _kind_name(s, follow_link=True) == "folder"


def islink(path: str) -> bool:
    return _kind_name(path, follow_link=False) == "link"


def getsize(filename: str) -> int:
    import _disk

    return _disk.status(filename)[1]
