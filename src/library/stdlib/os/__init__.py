"""The corner of `os` that a program has: variables and files of its own, and no processes."""

from typing import Any

from _tracelab import unsupported

name = "posix"
sep = "/"
linesep = "\n"
pathsep = ":"
curdir = "."
pardir = ".."


class _Environ(dict[str, str]):
    """The program's own variables, which start empty."""

    def __setitem__(self, key: str, value: str) -> None:
        for text in (key, value):
            if not isinstance(text, str):
                raise TypeError(f"str expected, not {type(text).__name__}")
        super().__setitem__(key, value)

    def __repr__(self) -> str:
        return f"environ({super().__repr__()})"


environ = _Environ()


class _PathLikeType(type):
    def __instancecheck__(cls, instance: object) -> bool:
        return hasattr(instance, "__fspath__") if cls is PathLike else cls in type(instance).__mro__


class PathLike(metaclass=_PathLikeType):
    def __class_getitem__(cls, item: object) -> Any:
        return cls


def getenv(key: str, default: Any = None) -> Any:
    return environ.get(key, default)


def fspath(path: Any) -> str:
    if isinstance(path, bytes):
        unsupported("bytes as a path")
    if hasattr(path, "__fspath__"):
        return path.__fspath__()
    if not isinstance(path, str):
        raise TypeError(f"expected str, bytes or os.PathLike object, not {type(path).__name__}")
    return path


def __getattr__(member: str) -> Any:
    """The real module has hundreds of names, nearly all of which reach the system."""
    if member.startswith("_"):
        raise AttributeError(f"module 'os' has no attribute '{member}'")
    from . import _folders

    if member not in _folders.__all__:
        unsupported(f"`os.{member}`")
    return globals().setdefault(member, getattr(_folders, member))
