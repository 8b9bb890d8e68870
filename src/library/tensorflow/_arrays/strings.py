"""tf.strings."""

from typing import Any

from _tracelab import unsupported
from tensorflow._core import (
    Tensor,
    constant,
    convert_to_tensor,
    export,
    float32,
    int32,
    is_tensor,
    op_scope,
    raw,
    string,
)


@export("as_string", "strings.as_string")
def as_string(
    input: Any,
    precision: int = -1,
    scientific: bool = False,
    shortest: bool = False,
    width: int = -1,
    fill: str = "",
    name: str | None = None,
) -> Tensor:
    return raw.AsString(
        input,
        precision=precision,
        scientific=scientific,
        shortest=shortest,
        width=width,
        fill=fill,
        name=name,
    )


@export("strings.to_number")
def to_number(input: Any, out_type: Any = float32, name: str | None = None) -> Tensor:
    return raw.StringToNumber(input, out_type=out_type, name=name)


@export("strings.format")
def format_(
    template: str, inputs: Any, placeholder: str = "{}", summarize: int = 3, name: str | None = None
) -> Tensor:
    if is_tensor(inputs):
        inputs = [inputs]
    if template.count(placeholder) != len(inputs):
        raise ValueError(
            f"The template has {template.count(placeholder)} placeholders for {len(inputs)} tensors"
        )
    return raw.StringFormat(
        inputs, template=template, placeholder=placeholder, summarize=summarize, name=name
    )


@export("strings.join")
def join(inputs: Any, separator: str = "", name: str | None = None) -> Tensor:
    return raw.StringJoin(inputs, separator=separator, name=name)


@export("strings.reduce_join")
def reduce_join(
    inputs: Any,
    axis: Any = None,
    keepdims: bool = False,
    separator: str = "",
    name: str | None = None,
) -> Tensor:
    with op_scope(None, "ReduceJoin"):
        texts = convert_to_tensor(inputs)
        if axis is None and texts.shape.rank is None:
            axis = raw.Range(raw.Rank(texts) - 1, -1, -1)
        elif axis is None:
            axis = constant(list(reversed(range(len(texts.shape)))), int32)
        return raw.ReduceJoin(texts, axis, keep_dims=keepdims, separator=separator, name=name)


@export("strings.length")
def length(input: Any, unit: str = "BYTE", name: str | None = None) -> Tensor:
    return raw.StringLength(input, unit=unit, name=name)


@export("strings.lower")
def lower(input: Any, encoding: str = "", name: str | None = None) -> Tensor:
    return raw.StringLower(input, encoding=encoding, name=name)


@export("strings.upper")
def upper(input: Any, encoding: str = "", name: str | None = None) -> Tensor:
    return raw.StringUpper(input, encoding=encoding, name=name)


@export("strings.strip")
def strip(input: Any, name: str | None = None) -> Tensor:
    return raw.StringStrip(input, name=name)


@export("strings.substr")
def substr(input: Any, pos: Any, len: Any, unit: str = "BYTE", name: str | None = None) -> Tensor:
    return raw.Substr(input, pos, len, unit=unit, name=name)


def _one_string(value: Any, function: str) -> Tensor:
    text = convert_to_tensor(value, string, name="input")
    if text.shape.rank != 0:
        unsupported(f"ragged tensors, which tf.strings.{function} makes of several strings")
    return text


@export("strings.split")
def split(input: Any, sep: Any = None, maxsplit: int = -1, name: str | None = None) -> Tensor:
    with op_scope(name, "StringSplit"):
        texts = raw.Pack([_one_string(input, "split")])
        return raw.StringSplitV2(texts, "" if sep is None else sep, maxsplit=maxsplit)[1]


def _units(text: Tensor, count: Tensor, unit: str) -> Tensor:
    places = raw.Range(0, count, 1)
    return substr(text, places, raw.OnesLike(places), unit)


@export("strings.bytes_split")
def bytes_split(input: Any, name: str | None = None) -> Tensor:
    with op_scope(name, "StringsByteSplit"):
        text = _one_string(input, "bytes_split")
        return _units(text, length(text), "BYTE")


@export("strings.unicode_decode")
def unicode_decode(
    input: Any,
    input_encoding: str,
    errors: str = "replace",
    replacement_char: int = 0xFFFD,
    replace_control_characters: bool = False,
    name: str | None = None,
) -> Tensor:
    """Ill-formed text is not supported, so it does not matter what should replace it."""
    if replace_control_characters:
        unsupported("the argument 'replace_control_characters'")
    with op_scope(name, "UnicodeDecode"):
        return raw.UnicodeDecode(
            _one_string(input, "unicode_decode"), input_encoding=input_encoding
        )[1]


@export("strings.unicode_split")
def unicode_split(
    input: Any,
    input_encoding: str,
    errors: str = "replace",
    replacement_char: int = 0xFFFD,
    name: str | None = None,
) -> Tensor:
    with op_scope(name, "UnicodeSplit"):
        text = _one_string(input, "unicode_split")
        return _units(text, raw.Size(unicode_decode(text, input_encoding, errors)), "UTF8_CHAR")


@export("io.decode_raw")
def decode_raw(
    input_bytes: Any,
    out_type: Any,
    little_endian: bool = True,
    fixed_length: int | None = None,
    name: str | None = None,
) -> Tensor:
    if fixed_length is not None or not little_endian:
        unsupported("tf.io.decode_raw with a fixed length or big-endian bytes")
    return raw.DecodeRaw(input_bytes, out_type=out_type, name=name)
