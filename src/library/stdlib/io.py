"""Text streams in memory."""

from typing import Any

from _tracelab import unsupported

__lacks__ = """
    BlockingIOError BufferedIOBase BufferedRWPair BufferedRandom BufferedReader BufferedWriter
    BytesIO DEFAULT_BUFFER_SIZE FileIO IOBase IncrementalNewlineDecoder RawIOBase TextIOBase
    TextIOWrapper UnsupportedOperation open open_code text_encoding
"""

SEEK_SET, SEEK_CUR, SEEK_END = range(3)


class StringIO:
    __lacks__ = """
        detach encoding errors fileno line_buffering newlines readable seekable writable
    """
    __module__ = "_io"

    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        if newline != "\n":
            unsupported("`newline` in `io.StringIO`")
        self._content = initial_value or ""
        self._position = 0
        self.closed = False

    def getvalue(self) -> str:
        if self.closed:
            raise ValueError("I/O operation on closed file")
        return self._content

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError(f"string argument expected, got '{type(text).__name__}'")
        start = self._position
        self._position += len(text)
        before = self.getvalue()[:start].ljust(start, "\0")
        self._content = before + text + self._content[self._position :]
        return len(text)

    def writelines(self, lines: Any, /) -> None:
        for line in lines:
            self.write(line)

    def read(self, size: int | None = -1, /) -> str:
        rest = self.getvalue()[self._position :]
        text = rest if size is None or size < 0 else rest[:size]
        self._position += len(text)
        return text

    def readline(self) -> str:
        end = self.getvalue().find("\n", self._position)
        return self.read(None if end < 0 else end + 1 - self._position)

    def readlines(self) -> list[str]:
        return list(self)

    def tell(self) -> int:
        return self._position

    def seek(self, position: int, whence: int = SEEK_SET, /) -> int:
        if position < 0:
            raise ValueError(f"Negative seek position {position}")
        if whence != SEEK_SET and position:
            raise OSError("Can't do nonzero cur-relative seeks")
        self._position = (position, self._position, len(self.getvalue()))[whence]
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

    def __iter__(self) -> Any:
        return self

    def __next__(self) -> str:
        if line := self.readline():
            return line
        raise StopIteration

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()
