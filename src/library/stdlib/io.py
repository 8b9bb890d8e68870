"""Streams in memory."""

from typing import Any, Self

from _tracelab import unsupported

__lacks__ = """
    BlockingIOError BufferedIOBase BufferedRWPair BufferedRandom BufferedReader BufferedWriter
    DEFAULT_BUFFER_SIZE FileIO IOBase IncrementalNewlineDecoder RawIOBase TextIOBase
    TextIOWrapper open_code text_encoding
"""

SEEK_SET, SEEK_CUR, SEEK_END = range(3)

open = open  # noqa: PLW0127


class UnsupportedOperation(OSError, ValueError):
    pass


class _Stream:
    __lacks__ = """
        detach encoding errors fileno getbuffer line_buffering newlines read1 readable readinto
        seekable writable
    """
    _NEWLINE: Any
    _FILLER: Any

    def __init__(self, content: Any) -> None:
        self._content = content
        self._position = 0
        self.closed = False

    def getvalue(self) -> Any:
        if self.closed:
            raise ValueError("I/O operation on closed file")
        return self._content

    def write(self, content: Any, /) -> int:
        start = self._position
        self._position += len(content)
        before = self.getvalue()[:start].ljust(start, self._FILLER)
        self._content = before + content + self._content[self._position :]
        return len(content)

    def writelines(self, lines: Any, /) -> None:
        for line in lines:
            self.write(line)

    def read(self, size: int | None = -1, /) -> Any:
        end = None if size is None or size < 0 else self._position + size
        content = self.getvalue()[self._position : end]
        self._position += len(content)
        return content

    def readline(self, size: int | None = -1, /) -> Any:
        end = self.getvalue().find(self._NEWLINE, self._position)
        length = len(self._content) if end < 0 else end + 1 - self._position
        return self.read(length if size is None or size < 0 else min(size, length))

    def readlines(self) -> list[Any]:
        return list(self)

    def tell(self) -> int:
        return self._position

    def seek(self, position: int, whence: int = SEEK_SET, /) -> int:
        if position < 0 and whence == SEEK_SET:
            raise ValueError(f"Negative seek position {position}")
        self._position = max((0, self._position, len(self.getvalue()))[whence] + position, 0)
        return self._position

    def truncate(self, size: int | None = None, /) -> int:
        size = self._position if size is None else size
        self._content = self.getvalue()[:size]
        return size

    def flush(self) -> None:
        pass

    def isatty(self) -> bool:
        return False

    def close(self) -> None:
        self.closed = True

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


class StringIO(_Stream):
    __module__ = "_io"
    _NEWLINE, _FILLER = "\n", "\0"

    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        if newline != "\n":
            unsupported("`newline` in `io.StringIO`")
        super().__init__(initial_value or "")

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError(f"string argument expected, got '{type(text).__name__}'")
        return super().write(text)

    def seek(self, position: int, whence: int = SEEK_SET, /) -> int:
        if whence != SEEK_SET and position:
            raise OSError("Can't do nonzero cur-relative seeks")
        return super().seek(position, whence)


class BytesIO(_Stream):
    __module__ = "_io"
    _NEWLINE, _FILLER = b"\n", b"\0"

    def __init__(self, initial_bytes: bytes | None = b"") -> None:
        super().__init__(_checked_bytes(b"" if initial_bytes is None else initial_bytes))

    def write(self, content: bytes, /) -> int:
        return super().write(_checked_bytes(content))


def _checked_bytes(content: object) -> bytes:
    if hasattr(content, "__array__"):
        unsupported("an array as the bytes of a stream", "Use its .tobytes().")
    if not isinstance(content, bytes):
        raise TypeError(f"a bytes-like object is required, not '{type(content).__name__}'")
    return content
