"""tf.io.gfile: the program's files, with TensorFlow's errors."""

import functools
import glob as patterns
import os
import shutil
from collections.abc import Callable, Iterator
from io import BytesIO
from typing import Any, Self

import _disk
from _tracelab import unsupported
from tensorflow import _errors as errors
from tensorflow._core import Tensor, constant, executing_eagerly, export

_ERRORS = {
    FileNotFoundError: errors.NotFoundError,
    FileExistsError: errors.AlreadyExistsError,
    PermissionError: errors.PermissionDeniedError,
}


def _text(path: Any) -> str:
    text = path.decode() if isinstance(path, bytes) else os.fspath(path)
    if "://" in text:
        unsupported(f"the file system of {text}", "Use a path in the working folder.")
    return text


def _on_path[F: Callable[..., Any]](operation: F) -> F:
    """Turns Python's errors into TensorFlow's."""

    @functools.wraps(operation)
    def perform(*args: Any, **kwargs: Any) -> Any:
        try:
            return operation(*args, **kwargs)
        except OSError as error:
            cls, message = _ERRORS.get(type(error), errors.FailedPreconditionError), str(error)
        raise cls(None, None, message)

    return perform  # type: ignore[return-value]


@_on_path
def read_bytes(path: Any) -> bytes:
    return _disk.read(_text(path))


@_on_path
def write_bytes(path: Any, content: bytes, append: bool = False) -> None:
    _disk.write(_text(path), content, append)


@export("io.gfile.exists")
def exists(path: Any) -> bool:
    return os.path.exists(_text(path))


@export("io.gfile.isdir")
def isdir(path: Any) -> bool:
    return os.path.isdir(_text(path))


@export("io.gfile.join")
def join(path: Any, *paths: Any) -> str:
    return os.path.join(*map(_text, (path, *paths)))


@export("io.gfile.listdir")
def listdir(path: Any) -> list[str]:
    if not isdir(path):
        raise errors.NotFoundError(None, None, f"There is no folder {_text(path)}")
    return os.listdir(_text(path))


@export("io.gfile.glob")
def glob(pattern: Any) -> list[str]:
    if isinstance(pattern, (list, tuple)):
        return [path for each in pattern for path in glob(each)]
    return patterns.glob(_text(pattern), include_hidden=True)


@export("io.gfile.walk")
def walk(top: Any, topdown: bool = True, onerror: Any = None) -> Iterator[Any]:
    if onerror is not None:
        unsupported("the argument `onerror` of `tf.io.gfile.walk`")
    return os.walk(_text(top), topdown)


@export("io.gfile.mkdir")
@_on_path
def mkdir(path: Any) -> None:
    if not exists(path):
        os.mkdir(_text(path))


@export("io.gfile.makedirs")
@_on_path
def makedirs(path: Any) -> None:
    if not exists(path):
        os.makedirs(_text(path))


@export("io.gfile.remove")
@_on_path
def remove(path: Any) -> None:
    os.remove(_text(path))


@export("io.gfile.rmtree")
@_on_path
def rmtree(path: Any) -> None:
    (shutil.rmtree if isdir(path) else os.remove)(_text(path))  # type: ignore[operator]


def _free(path: Any, overwrite: bool) -> str:
    if not overwrite and exists(path):
        raise _disk.error_for("EEXIST", _text(path))
    return _text(path)


@export("io.gfile.copy")
@_on_path
def copy(src: Any, dst: Any, overwrite: bool = False) -> None:
    write_bytes(_free(dst, overwrite), read_bytes(src))


@export("io.gfile.rename")
@_on_path
def rename(src: Any, dst: Any, overwrite: bool = False) -> None:
    os.rename(_text(src), _free(dst, overwrite))


class FileStatistics:
    __lacks__ = "mtime_nsec"

    def __init__(self, length: int, is_directory: bool) -> None:
        self.length, self.is_directory = length, is_directory


@export("io.gfile.stat")
@_on_path
def stat(path: Any) -> FileStatistics:
    return FileStatistics(os.path.getsize(_text(path)), isdir(path))


@export("io.gfile.GFile", "compat.v1.gfile.GFile", "compat.v1.gfile.FastGFile")
class GFile:
    """As in TensorFlow, the file is opened by the first read or write."""

    __module__ = "tensorflow.python.platform.gfile"
    __lacks__ = "next seekable"

    def __init__(self, name: Any, mode: str = "r") -> None:
        self.name, self._is_binary, self.mode = name, "b" in mode, mode.replace("b", "")
        if self.mode in ("r+", "w+", "a+"):
            unsupported("opening a file for both reading and writing")
        if self.mode not in ("r", "w", "a"):
            raise errors.InvalidArgumentError(None, None, f"A GFile has no mode {mode!r}")
        self._content: Any = None
        self._appends = self.mode == "a"

    def _reader(self) -> Any:
        if self.mode != "r":
            raise errors.PermissionDeniedError(None, None, "The file is open for writing alone")
        if self._content is None:
            self._content = BytesIO(read_bytes(self.name))
        return self._content

    def _decoded(self, content: bytes) -> Any:
        return content if self._is_binary else content.decode()

    def read(self, n: int = -1) -> Any:
        return self._decoded(self._reader().read(n))

    def readline(self) -> Any:
        return self._decoded(self._reader().readline().replace(b"\r", b""))

    def readlines(self) -> list[Any]:
        return list(self)

    def write(self, file_content: str | bytes) -> None:
        if self.mode == "r":
            raise errors.PermissionDeniedError(None, None, "The file is open for reading alone")
        content = file_content.encode() if isinstance(file_content, str) else file_content
        write_bytes(self.name, content, self._appends)
        self._appends = True

    def seek(self, offset: int, whence: int = 0) -> None:
        self._reader().seek(offset, whence)

    def tell(self) -> int:
        if self.mode == "r":
            return self._reader().tell()
        self.write(b"")
        return self.size()

    def size(self) -> int:
        return stat(self.name).length

    def flush(self) -> None:
        """Each write has gone straight to the file."""

    def close(self) -> None:
        self._content, self._appends = None, self.mode == "a"

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        if line := self.readline():
            return line
        raise StopIteration

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()


def _eager_bytes(function: str, value: Any) -> bytes:
    if not executing_eagerly():
        unsupported(f"`tf.io.{function}` inside a graph")
    return constant(value, "string").numpy()


@export("io.read_file")
def read_file(filename: Any, name: str | None = None) -> Tensor:
    return constant(read_bytes(_eager_bytes("read_file", filename)))


@export("io.write_file")
def write_file(filename: Any, contents: Any, name: str | None = None) -> None:
    path = _text(_eager_bytes("write_file", filename))
    makedirs(os.path.dirname(path) or ".")
    write_bytes(path, _eager_bytes("write_file", contents))
