"""GraphDefs as text."""

from typing import Any

import google  # type: ignore[import-not-found]
from _tracelab import unsupported
from tensorflow._errors import InvalidArgumentError
from tensorflow._saving import native
from tensorflow._saving.graph_files import GraphDef

__getattr__ = google.__getattr__


class ParseError(Exception):
    pass


def Parse(text: str | bytes, message: Any, **options: Any) -> Any:
    if options or not isinstance(message, GraphDef) or message.SerializeToString():
        unsupported("parsing text with options, or into anything but an empty GraphDef")
    content = text.encode() if isinstance(text, str) else text
    try:
        message._message = native.parse_message("GraphDef", content, "The text", True)
    except InvalidArgumentError as error:
        raise ParseError(error.message) from None
    return message


Merge = Parse


def MessageToString(message: Any, **options: Any) -> str:
    if options:
        unsupported("the options of `MessageToString`")
    return str(message)
