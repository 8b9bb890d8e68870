"""Paths as objects."""

import fnmatch
import functools
import os
from collections.abc import Iterator
from typing import Any, Self

__lacks__ = "PureWindowsPath WindowsPath"


@functools.total_ordering
class PurePath:
    __lacks__ = "anchor as_uri drive is_reserved match root with_segments"

    def __new__(cls, *segments: Any) -> Any:
        return object.__new__({PurePath: PurePosixPath, Path: PosixPath}.get(cls, cls))

    def __init__(self, *segments: Any) -> None:
        text = os.path.join("", *segments)
        self._root = "/" if text.startswith("/") else ""
        self._names = tuple(name for name in text.split("/") if name not in ("", "."))

    def __str__(self) -> str:
        return self._root + "/".join(self._names) or "."

    __fspath__ = as_posix = __str__

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PurePath) and self.parts == other.parts

    def __lt__(self, other: object) -> bool:
        if not isinstance(other, PurePath):
            return NotImplemented
        return str(self).split("/") < str(other).split("/")

    def __hash__(self) -> int:
        return hash(self.parts)

    def joinpath(self, *segments: Any) -> Self:
        return type(self)(self, *segments)

    __truediv__ = joinpath

    def __rtruediv__(self, other: Any) -> Self:
        return type(self)(other, self)

    @property
    def parts(self) -> tuple[str, ...]:
        return *self._root, *self._names

    @property
    def name(self) -> str:
        return self._names[-1] if self._names else ""

    @property
    def suffix(self) -> str:
        stem, _, ending = self.name.rpartition(".")
        return f".{ending}" if stem and ending else ""

    @property
    def suffixes(self) -> list[str]:
        endings = [] if self.name.endswith(".") else self.name.lstrip(".").split(".")[1:]
        return [f".{ending}" for ending in endings]

    @property
    def stem(self) -> str:
        return self.name.removesuffix(self.suffix)

    @property
    def parent(self) -> Self:
        return type(self)(self._root, *self._names[:-1])

    @property
    def parents(self) -> tuple[Self, ...]:
        return (self.parent, *self.parent.parents) if self._names else ()

    def with_name(self, name: str) -> Self:
        if not self.name:
            raise ValueError(f"{self!r} has an empty name")
        if name in ("", ".") or "/" in name:
            raise ValueError(f"Invalid name {name!r}")
        return self.parent / name

    def with_stem(self, stem: str) -> Self:
        return self.with_name(stem + self.suffix)

    def with_suffix(self, suffix: str) -> Self:
        if suffix == "." or suffix[:1] not in ("", "."):
            raise ValueError(f"Invalid suffix {suffix!r}")
        return self.with_name(self.stem + suffix)

    def is_absolute(self) -> bool:
        return bool(self._root)

    def is_relative_to(self, other: Any) -> bool:
        return PurePath(other) in (self, *self.parents)

    def relative_to(self, other: Any) -> Self:
        if not self.is_relative_to(other):
            raise ValueError(f"{str(self)!r} is not in the subpath of {str(other)!r}")
        return type(self)(*self.parts[len(PurePath(other).parts) :])


class PurePosixPath(PurePath):
    pass


class Path(PurePath):
    __lacks__ = """
        chmod expanduser group hardlink_to home is_block_device is_char_device is_fifo is_junction
        is_mount is_socket lchmod lstat owner readlink samefile symlink_to walk
    """

    @classmethod
    def cwd(cls) -> Self:
        return cls(os.getcwd())

    def absolute(self) -> Self:
        return self.cwd() / self

    def resolve(self, strict: bool = False) -> Self:
        if strict:
            os.stat(self)
        return type(self)(os.path.realpath(self))

    def exists(self) -> bool:
        return os.path.exists(self)

    def is_dir(self) -> bool:
        return os.path.isdir(self)

    def is_file(self) -> bool:
        return os.path.isfile(self)

    def is_symlink(self) -> bool:
        return os.path.islink(self)

    def stat(self) -> Any:
        return os.stat(self)

    def iterdir(self) -> Iterator[Self]:
        for name in os.listdir(self):
            yield self / name

    def glob(self, pattern: str) -> Iterator[Self]:
        first, _, rest = pattern.partition("/")
        if first == "**":
            found = [type(self)(folder) for folder, _, _ in os.walk(self)]
        elif first in (".", ".."):
            found = [self / first]
        else:
            names = fnmatch.filter(os.listdir(self), first) if self.is_dir() else []
            found = [self / name for name in names]
        for path in found:
            if rest:
                yield from path.glob(rest)
            elif not pattern.endswith("/") or path.is_dir():
                yield path

    def rglob(self, pattern: str) -> Iterator[Self]:
        return self.glob(f"**/{pattern}")

    def open(self, *args: Any, **kwargs: Any) -> Any:
        return open(self, *args, **kwargs)

    def read_bytes(self) -> bytes:
        return self.open("rb").read()

    def read_text(self, encoding: str | None = None, errors: str | None = None) -> str:
        return self.open(encoding=encoding, errors=errors).read()

    def write_bytes(self, data: bytes) -> int:
        if not isinstance(data, bytes):
            raise TypeError(f"a bytes-like object is required, not '{type(data).__name__}'")
        return self.open("wb").write(data)

    def write_text(self, data: str, encoding: str | None = None, errors: str | None = None) -> int:
        if not isinstance(data, str):
            raise TypeError(f"data must be str, not {type(data).__name__}")
        return self.open("w", encoding=encoding, errors=errors).write(data)

    def touch(self, *, exist_ok: bool = True) -> None:
        self.open("ab" if exist_ok else "xb")

    def mkdir(self, mode: int = 0o777, parents: bool = False, exist_ok: bool = False) -> None:
        try:
            (os.makedirs if parents else os.mkdir)(self, mode)  # type: ignore[operator]
        except FileExistsError:
            if not (exist_ok and self.is_dir()):
                raise

    def unlink(self, missing_ok: bool = False) -> None:
        if not missing_ok or os.path.lexists(self):
            os.remove(self)

    def rmdir(self) -> None:
        os.rmdir(self)

    def rename(self, target: Any) -> Self:
        os.rename(self, target)
        return type(self)(target)

    replace = rename


class PosixPath(Path, PurePosixPath):
    pass
