"""Convolution and pooling. A sequence is treated as an image of one row."""

from collections.abc import Callable
from typing import Any

from _tracelab import unsupported
from tensorflow._core import Tensor, Variable, convert_to_tensor, export, op_scope, raw


def _per_axis(value: Any, count: int, what: str) -> list[int]:
    """One number for each of an image's four axes, from one for all, or for each of `count`."""
    given = [1] if value is None else list(value) if hasattr(value, "__len__") else [value]
    if len(given) == 1:
        given *= count
    if len(given) == count:
        given = [1, *given, 1]
    if len(given) != count + 2:
        raise ValueError(f"{what} must be 1, {count} or {count + 2} numbers, not {value}")
    return [1] * (2 - count) + given


def _layout(count: int, padding: Any, data_format: str | None, **steps: object) -> dict[str, Any]:
    """The attributes of an op over `count` spatial axes."""
    if data_format not in (None, "NHWC", "NWC"):
        unsupported(f"data_format={data_format!r} in a convolution or a pooling")
    attrs: dict[str, Any] = {what: _per_axis(value, count, what) for what, value in steps.items()}
    if not isinstance(padding, (list, tuple)):
        return {**attrs, "padding": padding}
    if len(padding) != count + 2 or not all(
        isinstance(pair, (list, tuple)) and len(pair) == 2 for pair in padding
    ):
        raise ValueError(f"A list of paddings must be {count + 2} pairs, not {padding}")
    amounts = [0, 0] * (2 - count) + [amount for pair in padding for amount in pair]
    return {**attrs, "padding": "EXPLICIT", "explicit_paddings": amounts}


def _spatial_axes(input: Any) -> int:
    count = len(input.shape) - 2
    if count == 3:
        unsupported("convolution and pooling in three dimensions")
    if count not in (1, 2):
        raise ValueError(f"The shape {input.shape} is not [batch, ..., channels] of rank 3 to 5")
    return count


@export("nn.conv2d")
def conv2d(
    input: Any,
    filters: object,
    strides: object,
    padding: object,
    data_format: str | None = "NHWC",
    dilations: object = None,
    name: str | None = None,
) -> Tensor:
    if getattr(input.shape, "rank", 4) is not None and len(input.shape) > 4:
        unsupported("tf.nn.conv2d with several batch axes")
    layout = _layout(2, padding, data_format, strides=strides, dilations=dilations)
    return raw.Conv2D(input, filters, name=name, **layout)


@export("nn.conv1d")
def conv1d(
    input: object,
    filters: object,
    stride: object,
    padding: object,
    data_format: str | None = "NWC",
    dilations: object = None,
    name: str | None = None,
) -> Tensor:
    layout = _layout(1, padding, data_format, strides=stride, dilations=dilations)
    with op_scope(name, "conv1d") as name:
        rows = raw.Conv2D(
            raw.ExpandDims(input, -3), raw.ExpandDims(filters, 0), name=name, **layout
        )
        return raw.Squeeze(rows, squeeze_dims=[-3])


@export("nn.convolution")
def convolution(
    input: object,
    filters: object,
    strides: object = None,
    padding: object = "VALID",
    data_format: str | None = None,
    dilations: object = None,
    name: str | None = None,
) -> Tensor:
    # A variable is read under the op's own name.
    if not isinstance(filters, Variable):
        filters = convert_to_tensor(filters, name="filters")
    convolve = conv1d if _spatial_axes(filters) == 1 else conv2d
    return convolve(
        convert_to_tensor(input),
        filters,
        strides,
        padding,
        data_format,
        dilations,
        name or "convolution",
    )


@export("nn.conv2d_transpose")
def conv2d_transpose(
    input: object,
    filters: object,
    output_shape: object,
    strides: object,
    padding: object = "SAME",
    data_format: str | None = "NHWC",
    dilations: object = None,
    name: str | None = None,
) -> Tensor:
    layout = _layout(2, padding, data_format, strides=strides, dilations=dilations)
    return raw.Conv2DBackpropInput(
        output_shape, filters, input, name=name or "conv2d_transpose", **layout
    )


def _pool(
    op: Callable[..., Tensor],
    count: int,
    input: object,
    ksize: object,
    strides: object,
    padding: object,
    data_format: str | None,
    name: str | None,
) -> Tensor:
    layout = _layout(count, padding, data_format, ksize=ksize, strides=strides)
    if count == 2:
        return op(input, name=name, **layout)
    with op_scope(name) as name:
        return raw.Squeeze(op(raw.ExpandDims(input, 1), name=name, **layout), squeeze_dims=[1])


@export("nn.max_pool1d")
def max_pool1d(
    input: object,
    ksize: object,
    strides: object,
    padding: object,
    data_format: str | None = "NWC",
    name: str | None = None,
) -> Tensor:
    return _pool(raw.MaxPool, 1, input, ksize, strides, padding, data_format, name or "MaxPool1d")


@export("nn.max_pool2d")
def max_pool2d(
    input: object,
    ksize: object,
    strides: object,
    padding: object,
    data_format: str | None = "NHWC",
    name: str | None = None,
) -> Tensor:
    return _pool(raw.MaxPool, 2, input, ksize, strides, padding, data_format, name or "MaxPool2d")


@export("nn.max_pool")
def max_pool(
    input: object,
    ksize: object,
    strides: object,
    padding: object,
    data_format: str | None = None,
    name: str | None = None,
) -> Tensor:
    pool = max_pool1d if _spatial_axes(input) == 1 else max_pool2d
    return pool(input, ksize, strides, padding, data_format, name)


@export("nn.avg_pool1d")
def avg_pool1d(
    input: object,
    ksize: object,
    strides: object,
    padding: object,
    data_format: str | None = "NWC",
    name: str | None = None,
) -> Tensor:
    return _pool(raw.AvgPool, 1, input, ksize, strides, padding, data_format, name or "AvgPool1D")


@export("nn.avg_pool2d")
def avg_pool2d(
    input: object,
    ksize: object,
    strides: object,
    padding: object,
    data_format: str | None = "NHWC",
    name: str | None = None,
) -> Tensor:
    return _pool(raw.AvgPool, 2, input, ksize, strides, padding, data_format, name or "AvgPool2D")


@export("nn.avg_pool")
def avg_pool(
    input: object,
    ksize: object,
    strides: object,
    padding: object,
    data_format: str | None = None,
    name: str | None = None,
) -> Tensor:
    if _spatial_axes(input) == 1:
        return avg_pool1d(input, ksize, strides, padding, data_format, name)
    return avg_pool2d(input, ksize, strides, padding, data_format, name or "AvgPool")
