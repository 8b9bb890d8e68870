"""The lists and maps of a protocol buffer message. They are copies, so a change would be lost."""

from typing import Any

from _tracelab import unsupported


def refuse(*args: Any, **kwargs: Any) -> Any:
    unsupported("changing a protocol buffer message")


class Repeated(list[Any]):
    __setitem__ = __delitem__ = __iadd__ = refuse
    add = append = clear = extend = insert = pop = remove = reverse = sort = refuse


class Map(dict[Any, Any]):
    # To read a missing key is to add it.
    __setitem__ = __delitem__ = __missing__ = clear = pop = update = refuse
