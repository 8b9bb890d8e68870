"""Temporary folders."""

import os
import shutil
import time
from typing import Any

import _file_system

__lacks__ = """
    NamedTemporaryFile SpooledTemporaryFile TMP_MAX TemporaryFile gettempdirb gettempprefixb
    mkstemp mktemp tempdir template
"""

_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_"


def gettempdir() -> str:
    return _file_system.temporary_folder


def gettempprefix() -> str:
    return "tmp"


def mkdtemp(suffix: str | None = None, prefix: str | None = None, dir: Any = None) -> str:
    # Not from `random`, whose sequence belongs to the program.
    number = time.time_ns()
    while True:
        number = (number * 6364136223846793005 + 1) % 2**64
        letters = "".join(
            _LETTERS[(number >> 6 * place + 16) % len(_LETTERS)] for place in range(8)
        )
        name = f"{gettempprefix() if prefix is None else prefix}{letters}{suffix or ''}"
        path = os.path.abspath(os.path.join(gettempdir() if dir is None else dir, name))
        try:
            os.mkdir(path)
        except FileExistsError:
            continue
        return path


class TemporaryDirectory:
    def __init__(
        self,
        suffix: str | None = None,
        prefix: str | None = None,
        dir: Any = None,
        ignore_cleanup_errors: bool = False,
        *,
        delete: bool = True,
    ) -> None:
        self._is_to_delete = False
        self.name = mkdtemp(suffix, prefix, dir)
        self._ignores_errors, self._is_to_delete = ignore_cleanup_errors, delete

    def cleanup(self) -> None:
        self._is_to_delete = False
        if os.path.exists(self.name):
            shutil.rmtree(self.name, self._ignores_errors)

    def __enter__(self) -> str:
        return self.name

    def __exit__(self, *failure: object) -> None:
        if self._is_to_delete:
            self.cleanup()

    __del__ = __exit__

    def __repr__(self) -> str:
        return f"<TemporaryDirectory {self.name!r}>"
