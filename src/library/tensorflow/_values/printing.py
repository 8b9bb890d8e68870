"""tf.print."""

import sys
from typing import Any

from _tracelab import unsupported
from tensorflow._core import Tensor, Variable, export, is_tensor, raw, string
from tensorflow._values.tensors import unwrap

# TensorFlow lengthens its placeholder with these digits, until no input holds it.
_PLACEHOLDER_DIGITS = "9458073021"


@export("print")
def print_v2(*inputs: Any, **options: Any) -> Any:
    stream = _stream_name(options.pop("output_stream", sys.stderr))
    name = options.pop("name", None)
    summarize = options.pop("summarize", 3)
    separator = options.pop("sep", " ")
    end = options.pop("end", "\n")
    if options:
        raise ValueError(f"tf.print has no argument `{next(iter(options))}`")

    first = inputs[0] if len(inputs) == 1 else None
    if isinstance(first, (Tensor, Variable)) and first.dtype is string and first.shape.rank == 0:
        return raw.PrintV2(first, output_stream=stream, end=end, name=name)

    placeholder = _free_placeholder(inputs)
    tensors: list[Any] = []
    template = separator.join([_template(item, placeholder, tensors) for item in inputs])
    text = raw.StringFormat(
        tensors,
        template=template.replace(f"'{placeholder}'", placeholder),
        placeholder=placeholder,
        summarize=summarize,
        name=name and f"{name}_format",
    )
    return raw.PrintV2(text, output_stream=stream, end=end, name=name)


def _stream_name(stream: object) -> str:
    if stream is sys.stdout or stream is sys.stderr:
        return "stdout" if stream is sys.stdout else "stderr"
    if isinstance(stream, int) or callable(stream) or str(stream).startswith("file://"):
        unsupported("`tf.print` to a file or a log")
    raise ValueError("`output_stream` must be sys.stdout or sys.stderr")


def _is_plain(item: object) -> bool:
    return item is None or isinstance(item, (str, int, float))


def _free_placeholder(inputs: tuple[Any, ...]) -> str:
    text = " ".join([_tensor_free_text(item) for item in inputs])
    placeholder = "{}"
    while placeholder in text:
        placeholder += _PLACEHOLDER_DIGITS[(len(placeholder) - 2) % len(_PLACEHOLDER_DIGITS)]
    return placeholder


def _tensor_free_text(item: object) -> str:
    return _template(item, "", [])


def _template(item: Any, placeholder: str, tensors: list[Any]) -> str:
    """The item's text with a placeholder for each tensor, which is added to `tensors`."""
    item = unwrap(item)
    if _is_plain(item):
        return item if isinstance(item, str) else repr(item)
    if isinstance(item, (Tensor, Variable)):
        tensors.append(item)
        return placeholder

    from pprint import pformat

    from tensorflow._nest import flatten, pack_sequence_as

    leaves = [unwrap(leaf) for leaf in flatten(item)]
    tensors += [leaf for leaf in leaves if is_tensor(leaf)]
    texts = [placeholder if is_tensor(leaf) else leaf for leaf in leaves]
    return pformat(pack_sequence_as(item, texts))
