"""JSON text to and from Python values."""

from typing import Any

from .decoder import JSONDecodeError as JSONDecodeError
from .decoder import JSONDecoder as JSONDecoder
from .encoder import JSONEncoder as JSONEncoder


def dumps(obj: Any, *, cls: Any = None, **options: Any) -> str:
    return (cls or JSONEncoder)(**options).encode(obj)


def dump(obj: Any, fp: Any, **options: Any) -> None:
    fp.write(dumps(obj, **options))


def loads(s: str | bytes, *, cls: Any = None, **options: Any) -> Any:
    if not isinstance(s, (str, bytes)):
        raise TypeError(f"the JSON object must be str, bytes or bytearray, not {type(s).__name__}")
    return (cls or JSONDecoder)(**options).decode(s if isinstance(s, str) else s.decode())


def load(fp: Any, **options: Any) -> Any:
    return loads(fp.read(), **options)
