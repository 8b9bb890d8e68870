"""The program's file system, with Python's paths and errors."""

from collections.abc import Callable
from os import fspath
from os.path import abspath
from typing import Any

import _file_system
from _tracelab import unsupported

FILE, FOLDER, LINK = range(3)

_ERRORS = {
    "EPERM": (PermissionError, 1, "Operation not permitted"),
    "ENOENT": (FileNotFoundError, 2, "No such file or directory"),
    "EIO": (OSError, 5, "Input/output error"),
    "EACCES": (PermissionError, 13, "Permission denied"),
    "EEXIST": (FileExistsError, 17, "File exists"),
    "EXDEV": (OSError, 18, "Invalid cross-device link"),
    "ENOTDIR": (NotADirectoryError, 20, "Not a directory"),
    "EISDIR": (IsADirectoryError, 21, "Is a directory"),
    "EINVAL": (OSError, 22, "Invalid argument"),
    "ENOSPC": (OSError, 28, "No space left on device"),
    "EROFS": (OSError, 30, "Read-only file system"),
    "ENAMETOOLONG": (OSError, 36, "File name too long"),
    "ENOTEMPTY": (OSError, 39, "Directory not empty"),
    "ELOOP": (OSError, 40, "Too many levels of symbolic links"),
}
_LONGEST_PATH = 4095


def error_for(code: str, path: Any, new_path: Any = None) -> OSError:
    cls, number, text = _ERRORS.get(code, _ERRORS["EIO"])
    error = cls(number, text)
    vars(error).update(errno=number, strerror=text, filename=fspath(path))
    vars(error)["filename2"] = new_path and fspath(new_path)
    return error


def refuse_options(function: str, options: dict[str, Any]) -> None:
    for name in options:
        unsupported(f"the argument `{name}` of `{function}`")


def _absolute(path: Any) -> str:
    text = fspath(path)
    if "\0" in text:
        raise ValueError("embedded null byte")
    if not text or len(text) > _LONGEST_PATH:
        raise OSError("ENAMETOOLONG" if text else "ENOENT")
    return "/" + abspath(text).lstrip("/")


def _perform[T](operation: Callable[..., T], path: Any, *arguments: Any) -> T:
    try:
        return operation(_absolute(path), *arguments)
    except OSError as error:
        code = error.args[0]
    raise error_for(code, path)


def status(path: Any, follow_link: bool = True) -> tuple[int, int]:
    return _perform(_file_system.status, path, follow_link)


def kind_of(path: Any, follow_link: bool = True) -> int | None:
    """None if nothing is there."""
    try:
        return status(path, follow_link)[0]
    except (OSError, ValueError):
        return None


def read(path: Any) -> bytes:
    return _perform(_file_system.read, path)


def names_in(path: Any) -> list[str]:
    return sorted(_perform(_file_system.names_in, path))


def write(path: Any, content: bytes, append: bool = False) -> None:
    _perform(_file_system.write, path, content, append)


def make_folder(path: Any) -> None:
    _perform(_file_system.make_folder, path)


def remove(path: Any) -> None:
    """A file, a link or an empty folder."""
    _perform(_file_system.remove, path)


def rename(path: Any, new_path: Any) -> None:
    try:
        return _file_system.rename(_absolute(path), _absolute(new_path))
    except OSError as error:
        code = error.args[0]
    raise error_for(code, path, new_path)
