"""Convolution and pooling, over one axis or two."""

from typing import Any

import tensorflow as tf
from keras import ops
from keras._refusals import refuse_options
from keras._tensors import sizes_of
from keras.layers._arguments import checked_padding, per_axis, require_channels_last
from keras.layers._core import Affine
from keras.layers._input_spec import InputSpec
from keras.layers._layer import Stateless


class _Convolution(Affine):
    rank: int

    def __init__(
        self,
        filters: int,
        kernel_size: Any,
        strides: Any = 1,
        padding: str = "valid",
        data_format: str | None = None,
        dilation_rate: Any = 1,
        groups: int = 1,
        *others: Any,
        **keywords: Any,
    ) -> None:
        super().__init__(*others, **keywords)
        require_channels_last(self, data_format)
        refuse_options(self, groups=groups != 1)
        self.filters = filters
        self.kernel_size = per_axis(kernel_size, self.rank, "kernel_size")
        self.strides = per_axis(strides, self.rank, "strides")
        self.dilation_rate = per_axis(dilation_rate, self.rank, "dilation_rate")
        self.padding = checked_padding(padding, *["causal"] * (self.rank == 1))
        if filters < 1 or min(max(self.strides), max(self.dilation_rate)) > 1:
            raise ValueError("A convolution needs filters, and cannot both stride and dilate")
        self.input_spec = InputSpec(min_ndim=self.rank + 2)

    def build(self, input_shape: Any) -> None:
        self._add_kernel(
            (*self.kernel_size, input_shape[-1], self.filters), input_shape[-1], self.filters
        )

    def call(self, inputs: Any) -> Any:
        if self.padding == "causal":
            reach = self.dilation_rate[0] * (self.kernel_size[0] - 1)
            inputs = tf.pad(inputs, [[0, 0], [reach, 0], [0, 0]])
        for size, window, rate in zip(
            inputs.shape[-1 - self.rank :], self.kernel_size, self.dilation_rate
        ):
            if self.padding == "valid" and size is not None and size <= (window - 1) * rate:
                raise ValueError(
                    f"The kernel {self.kernel_size} is larger than the input {inputs.shape}"
                )
        padding = "SAME" if self.padding == "same" else "VALID"
        outputs = tf.nn.convolution(
            inputs, self.kernel.value, self.strides, padding, None, self.dilation_rate
        )
        return self._finish(outputs)

    def _finish(self, outputs: Any) -> Any:
        if self.bias is not None:
            outputs = ops.add(
                outputs, tf.reshape(self.bias, (1,) * (self.rank + 1) + (self.filters,))
            )
        return self.activation(outputs)


class Conv1D(_Convolution, family="convolutional"):
    rank = 1


class Conv2D(_Convolution, family="convolutional"):
    rank = 2


class Conv2DTranspose(_Convolution, family="convolutional"):
    rank = 2

    def __init__(
        self,
        filters: int,
        kernel_size: Any,
        strides: Any = 1,
        padding: str = "valid",
        **keywords: Any,
    ) -> None:
        refuse_options(self, output_padding=keywords.pop("output_padding", None) is not None)
        super().__init__(filters, kernel_size, strides, padding, **keywords)
        refuse_options(self, dilation_rate=max(self.dilation_rate) > 1)

    def build(self, input_shape: Any) -> None:
        self._add_kernel(
            (*self.kernel_size, self.filters, input_shape[-1]), input_shape[-1], self.filters
        )

    def call(self, inputs: Any) -> Any:
        batch, *sizes, _ = sizes_of(inputs)
        for axis, (window, stride) in enumerate(zip(self.kernel_size, self.strides)):
            sizes[axis] = sizes[axis] * stride + (
                max(window - stride, 0) if self.padding == "valid" else 0
            )
        shape = [batch, *sizes, self.filters]
        return self._finish(
            tf.nn.conv2d_transpose(
                inputs, self.kernel.value, shape, self.strides, self.padding.upper()
            )
        )


class _Pooling(Stateless):
    _rank: int
    _takes_maximum: bool

    def __init__(
        self,
        pool_size: Any = None,
        strides: Any = None,
        padding: str = "valid",
        data_format: str | None = None,
        **keywords: Any,
    ) -> None:
        super().__init__(**keywords)
        require_channels_last(self, data_format)
        if pool_size is None and not self._takes_maximum:
            raise TypeError(f"{type(self).__name__} needs the argument `pool_size`")
        self.pool_size = per_axis(2 if pool_size is None else pool_size, self._rank, "pool_size")
        self.strides = per_axis(strides or self.pool_size, self._rank, "strides")
        self.padding = checked_padding(padding)
        self.input_spec = InputSpec(ndim=self._rank + 2)

    def call(self, inputs: Any) -> Any:
        pool = tf.nn.max_pool if self._takes_maximum else tf.nn.avg_pool
        return pool(inputs, self.pool_size, self.strides, self.padding.upper())


class _GlobalPooling(Stateless):
    _rank: int
    _takes_maximum: bool

    def __init__(
        self, data_format: str | None = None, keepdims: bool = False, **keywords: Any
    ) -> None:
        super().__init__(**keywords)
        require_channels_last(self, data_format)
        self.keepdims = keepdims
        self.input_spec = InputSpec(ndim=self._rank + 2)

    def call(self, inputs: Any) -> Any:
        reduce = ops.max if self._takes_maximum else ops.mean
        return reduce(inputs, 1 if self._rank == 1 else [1, 2], self.keepdims)


def pooling_layers() -> dict[str, type]:
    """MaxPooling2D, GlobalAveragePooling1D and their kin, also under their short names."""
    layers = {}
    for prefix, base in (("", _Pooling), ("Global", _GlobalPooling)):
        for kind, short in (("Max", "Max"), ("Average", "Avg")):
            for rank in (1, 2):
                name = f"{prefix}{kind}Pooling{rank}D"
                members = {"_rank": rank, "_takes_maximum": kind == "Max"}
                layers[name] = layers[f"{prefix}{short}Pool{rank}D"] = type(
                    name, (base,), members, family="pooling"
                )
    return layers
