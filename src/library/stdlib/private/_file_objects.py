"""`open`. A file that is read is read whole, and each write goes straight to the file."""

from io import BytesIO, StringIO, UnsupportedOperation
from os import fspath
from os.path import abspath
from typing import Any, Self

import _disk
from _tracelab import unsupported


class _File:
    __lacks__ = """
        buffer detach errors fileno line_buffering newlines peek raw read1 readinto reconfigure
        truncate write_through
    """

    def __init__(self, path: Any, mode: str, content: Any) -> None:
        """`content` is a stream of all that the file holds, or None if it is being written."""
        self.name, self.mode, self.closed = fspath(path), mode, False
        self._path, self._content = abspath(path), content

    def _check_open(self) -> None:
        if self.closed:
            raise ValueError("I/O operation on closed file.")

    def _reader(self) -> Any:
        if not self.readable():
            raise UnsupportedOperation("not readable")
        return self._content

    def _append(self, content: bytes) -> None:
        if not self.writable():
            raise UnsupportedOperation("not writable")
        _disk.write(self._path, content, append=True)

    def readable(self) -> bool:
        self._check_open()
        return self._content is not None

    def writable(self) -> bool:
        return not self.readable()

    def seekable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return False

    def read(self, size: int | None = -1, /) -> Any:
        return self._reader().read(size)

    def readline(self, size: int | None = -1, /) -> Any:
        return self._reader().readline(size)

    def readlines(self) -> list[Any]:
        return list(self)

    def write(self, content: Any, /) -> int:
        if not isinstance(content, bytes):
            raise TypeError(f"a bytes-like object is required, not '{type(content).__name__}'")
        self._append(content)
        return len(content)

    def writelines(self, lines: Any, /) -> None:
        for line in lines:
            self.write(line)

    def tell(self) -> int:
        return self._content.tell() if self.readable() else _disk.status(self._path)[1]

    def seek(self, position: int, whence: int = 0, /) -> int:
        if self.writable():
            unsupported("`seek` in a file that is being written")
        return self._content.seek(position, whence)

    def flush(self) -> None:
        self._check_open()

    def close(self) -> None:
        self.closed = True

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        return next(self._reader())

    def __enter__(self) -> Self:
        self._check_open()
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<_io.{type(self).__name__} name={self.name!r}>"


class BufferedReader(_File):
    __module__ = "_io"


class BufferedWriter(_File):
    __module__ = "_io"


class TextIOWrapper(_File):
    __module__ = "_io"

    def __init__(
        self, path: Any, mode: str, content: bytes | None, codec: tuple[str, str], newline: Any
    ) -> None:
        text = None if content is None else content.decode(*codec)
        self._counts_bytes = content is None or len(content) == len(text or "")
        if text and "\r" in text:
            self._counts_bytes = False
            if newline is None:
                text = text.replace("\r\n", "\n").replace("\r", "\n")
            elif not newline and "\r" in text.replace("\r\n", ""):
                unsupported("lines that end in a carriage return alone, with newline=''")
        super().__init__(path, mode, None if text is None else StringIO(text))
        self.encoding, self._codec = codec[0], codec

    def write(self, content: Any, /) -> int:
        if not isinstance(content, str):
            raise TypeError(f"write() argument must be str, not {type(content).__name__}")
        self._append(content.encode(*self._codec))
        return len(content)

    def tell(self) -> int:
        return self._in_bytes(super().tell())

    def seek(self, position: int, whence: int = 0, /) -> int:
        return self._in_bytes(super().seek(position, whence))

    def _in_bytes(self, position: int) -> int:
        if position and not self._counts_bytes:
            unsupported("positions in a text file whose characters are not one byte each")
        return position

    def __repr__(self) -> str:
        return f"{super().__repr__()[:-1]} mode={self.mode!r} encoding={self.encoding!r}>"


def open(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    closefd: bool = True,
    opener: object = None,
) -> _File:
    letters = set(mode)
    if len(letters) < len(mode) or letters - set("rwaxbt+") or len(letters & set("rwax")) != 1:
        raise ValueError(f"invalid mode: {mode!r}")
    if "b" in mode and ("t" in mode or (encoding, errors, newline) != (None, None, None)):
        raise ValueError("A file in binary mode has no text, encoding or newlines")
    if isinstance(file, int) or opener or not closefd:
        unsupported("file descriptors")
    if "+" in mode:
        unsupported("opening a file for both reading and writing")
    if newline not in (None, "", "\n"):
        unsupported(f"newline={newline!r} in `open`")

    content = None
    if "r" in mode:
        content = _disk.read(file)
    elif "x" in mode and _disk.kind_of(file, follow_link=False) is not None:
        raise _disk.error_for("EEXIST", file)
    else:
        _disk.write(file, b"", append="a" in mode)
    if "b" not in mode:
        return TextIOWrapper(
            file, mode, content, (encoding or "UTF-8", errors or "strict"), newline
        )
    if content is None:
        return BufferedWriter(file, mode, None)
    return BufferedReader(file, mode, BytesIO(content))
