"""The functions of `os` that reach the program's files."""

from collections.abc import Callable, Iterator
from os import fspath
from os.path import abspath, dirname, isdir, islink, join
from typing import Any

import _disk
import _file_system
from _tracelab import unsupported

__all__ = [
    "chdir", "getcwd", "listdir", "makedirs", "mkdir", "remove", "rename", "replace", "rmdir",
    "stat", "unlink", "walk",
]  # fmt: skip

_USUAL_MODE = 0o777


def getcwd() -> str:
    return _file_system.working_folder


def chdir(path: Any) -> None:
    if _disk.status(path)[0] != _disk.FOLDER:
        raise _disk.error_for("ENOTDIR", path)
    _file_system.working_folder = abspath(path)


class stat_result:
    __module__ = "os"
    __lacks__ = """
        st_atime st_atime_ns st_blksize st_blocks st_ctime st_ctime_ns st_dev st_gid st_ino st_mode
        st_mtime st_mtime_ns st_nlink st_rdev st_uid
    """

    def __init__(self, size: int) -> None:
        self.st_size = size

    def __repr__(self) -> str:
        unsupported("a file's status beyond `st_size`")


def stat(path: Any) -> stat_result:
    return stat_result(_disk.status(path)[1])


def listdir(path: Any = None) -> list[str]:
    return _disk.names_in("." if path is None else path)


def mkdir(path: Any, mode: int = _USUAL_MODE) -> None:
    if mode != _USUAL_MODE:
        unsupported("the `mode` of a folder")
    _disk.make_folder(path)


def makedirs(name: Any, mode: int = _USUAL_MODE, exist_ok: bool = False) -> None:
    # Upwards only as far as needed, since the program may not look above its own folders.
    parent = dirname(fspath(name).rstrip("/"))
    try:
        try:
            mkdir(name, mode)
        except FileNotFoundError:
            if not parent:
                raise
            makedirs(parent, exist_ok=True)
            mkdir(name, mode)
    except FileExistsError:
        if not (exist_ok and isdir(name)):
            raise


def remove(path: Any) -> None:
    if _disk.status(path, follow_link=False)[0] == _disk.FOLDER:
        raise _disk.error_for("EISDIR", path)
    _disk.remove(path)


def rmdir(path: Any) -> None:
    if _disk.status(path, follow_link=False)[0] != _disk.FOLDER:
        raise _disk.error_for("ENOTDIR", path)
    _disk.remove(path)


def rename(src: Any, dst: Any) -> None:
    _disk.rename(src, dst)


unlink = remove
replace = rename


def walk(
    top: Any,
    topdown: bool = True,
    onerror: Callable[[OSError], object] | None = None,
    followlinks: bool = False,
) -> Iterator[tuple[str, list[str], list[str]]]:
    top = fspath(top)
    try:
        names = listdir(top)
    except OSError as error:
        if onerror is not None:
            onerror(error)
        return
    folders: list[str] = []
    files: list[str] = []
    for name in names:
        (folders if isdir(join(top, name)) else files).append(name)
    if topdown:
        yield top, folders, files
    for name in folders:
        if followlinks or not islink(join(top, name)):
            yield from walk(join(top, name), topdown, onerror, followlinks)
    if not topdown:
        yield top, folders, files
