"""Copying and removing files and folders."""

import os
from os.path import abspath, basename, isdir, join
from typing import Any

import _disk

__lacks__ = """
    ExecError ReadError RegistryError SpecialFileError chown copy2 copyfileobj copymode copystat
    disk_usage get_archive_formats get_terminal_size get_unpack_formats ignore_patterns make_archive
    register_archive_format register_unpack_format unpack_archive unregister_archive_format
    unregister_unpack_format which
"""


class Error(OSError):
    pass


class SameFileError(Error):
    pass


def rmtree(path: Any, ignore_errors: bool = False, **options: Any) -> None:
    _disk.refuse_options("shutil.rmtree", options)
    try:
        if _disk.status(path, follow_link=False)[0] == _disk.LINK:
            raise OSError("Cannot call rmtree on a symbolic link")
        for name in os.listdir(path):
            entry = join(path, name)
            if _disk.kind_of(entry, follow_link=False) == _disk.FOLDER:
                rmtree(entry, ignore_errors)
            else:
                os.remove(entry)
        os.rmdir(path)
    except OSError:
        if not ignore_errors:
            raise


def copyfile(src: Any, dst: Any) -> Any:
    content = _disk.read(src)
    if abspath(src) == abspath(dst):
        raise SameFileError(f"{src!r} and {dst!r} are the same file")
    _disk.write(dst, content)
    return dst


def copy(src: Any, dst: Any) -> Any:
    return copyfile(src, _target(src, dst))


def copytree(src: Any, dst: Any, *, dirs_exist_ok: bool = False, **options: Any) -> Any:
    _disk.refuse_options("shutil.copytree", options)
    names = os.listdir(src)
    os.makedirs(dst, exist_ok=dirs_exist_ok)
    for name in names:
        if isdir(join(src, name)):
            copytree(join(src, name), join(dst, name), dirs_exist_ok=dirs_exist_ok)
        else:
            copyfile(join(src, name), join(dst, name))
    return dst


def move(src: Any, dst: Any) -> Any:
    target = _target(src, dst)
    if target is not dst and os.path.exists(target):
        raise Error(f"Destination path '{target}' already exists")
    try:
        os.rename(src, target)
    except OSError:
        # They may lie on two devices.
        copier, remover = (copytree, rmtree) if isdir(src) else (copyfile, os.remove)
        copier(src, target)  # type: ignore[operator]
        remover(src)  # type: ignore[operator]
    return target


def _target(src: Any, dst: Any) -> Any:
    return join(dst, basename(os.fspath(src).rstrip("/"))) if isdir(dst) else dst
