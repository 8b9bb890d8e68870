"""POSIX paths as text."""

from os import fspath

__lacks__ = """
    ALLOW_MISSING abspath altsep commonpath commonprefix curdir defpath devnull exists expanduser
    expandvars extsep getatime getctime getmtime getsize isdir isfile isjunction islink ismount
    lexists normcase normpath pardir pathsep realpath relpath samefile sameopenfile samestat
    splitdrive splitroot supports_unicode_filenames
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
