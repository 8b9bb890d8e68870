"""Layers that move, repeat or pad the elements of each sample."""

from math import prod
from typing import Any

import tensorflow as tf
from keras._refusals import refuse_options
from keras._tensors import sizes_of
from keras.layers._arguments import per_axis, require_channels_last
from keras.layers._input_spec import InputSpec
from keras.layers._layer import StandardLayer, Stateless


class Flatten(StandardLayer, family="reshaping"):
    def __init__(self, data_format: str | None = None, **keywords: Any) -> None:
        super().__init__(**keywords)
        require_channels_last(self, data_format)
        self.input_spec = InputSpec(min_ndim=1)

    def call(self, inputs: Any) -> Any:
        batch, *sizes = sizes_of(inputs)
        is_known = all(isinstance(size, int) for size in sizes)
        return tf.reshape(inputs, (batch, prod(sizes) if is_known else -1))


class Reshape(Stateless, family="reshaping"):
    def __init__(self, target_shape: Any, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.target_shape = tuple(target_shape)

    def call(self, inputs: Any) -> Any:
        target, count = self.target_shape, inputs.shape[1:].num_elements()
        if count is not None:
            target = tuple(count // -prod(target) if size == -1 else size for size in target)
            if prod(target) != count:
                raise ValueError(
                    f"Samples of shape {inputs.shape[1:]} do not fill {self.target_shape}"
                )
        return tf.reshape(inputs, (sizes_of(inputs)[0], *target))


class Permute(StandardLayer, family="reshaping"):
    def __init__(self, dims: Any, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.dims = tuple(dims)
        if sorted(dims) != list(range(1, len(dims) + 1)):
            raise ValueError(f"`dims` must hold each axis once, counted from 1, unlike {dims}")
        self.input_spec = InputSpec(ndim=len(dims) + 1)

    def call(self, inputs: Any) -> Any:
        return tf.transpose(inputs, (0, *self.dims))


class RepeatVector(StandardLayer, family="reshaping"):
    def __init__(self, n: int, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.n = n
        self.input_spec = InputSpec(ndim=2)

    def call(self, inputs: Any) -> Any:
        return tf.tile(tf.expand_dims(inputs, 1), [1, self.n, 1])


class ZeroPadding2D(StandardLayer, family="reshaping"):
    def __init__(self, padding: Any = 1, data_format: str | None = None, **keywords: Any) -> None:
        super().__init__(**keywords)
        require_channels_last(self, data_format)
        self.padding = tuple(
            (width, width) if isinstance(width, int) else tuple(width)
            for width in ((padding, padding) if isinstance(padding, int) else padding)
        )
        self.input_spec = InputSpec(ndim=4)

    def call(self, inputs: Any) -> Any:
        return tf.pad(inputs, [(0, 0), *self.padding, (0, 0)])


class UpSampling2D(StandardLayer, family="reshaping"):
    def __init__(
        self,
        size: Any = 2,
        data_format: str | None = None,
        interpolation: str = "nearest",
        **keywords: Any,
    ) -> None:
        super().__init__(**keywords)
        require_channels_last(self, data_format)
        refuse_options(self, interpolation=interpolation != "nearest")
        self.size = per_axis(size, 2, "size")
        self.input_spec = InputSpec(ndim=4)

    def call(self, inputs: Any) -> Any:
        return tf.repeat(tf.repeat(inputs, self.size[0], 1), self.size[1], 2)
