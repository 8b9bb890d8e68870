"""Layers that shift and scale their input to a standard mean and variance."""

from typing import Any

import tensorflow as tf
from keras import initializers, ops
from keras._refusals import refuse_options, take_lacking
from keras.layers._input_spec import InputSpec
from keras.layers._layer import StandardLayer

_LACKING_ARGUMENTS = """beta_regularizer gamma_regularizer beta_constraint gamma_constraint renorm
renorm_clipping renorm_momentum synchronized rms_scaling"""


class _Normalization(StandardLayer):
    def __init__(
        self,
        axis: int,
        epsilon: float = 0.001,
        center: bool = True,
        scale: bool = True,
        beta_initializer: Any = "zeros",
        gamma_initializer: Any = "ones",
        **keywords: Any,
    ) -> None:
        take_lacking(self, keywords, _LACKING_ARGUMENTS)
        super().__init__(**keywords)
        refuse_options(self, axis=not isinstance(axis, int))
        self.axis, self.epsilon, self.center, self.scale = axis, epsilon, center, scale
        self.beta_initializer = initializers.get(beta_initializer)
        self.gamma_initializer = initializers.get(gamma_initializer)
        self.gamma = self.beta = None

    def build(self, input_shape: Any) -> None:
        shape = (input_shape[self.axis],)
        if self.scale:
            self.gamma = self.add_weight(shape, self.gamma_initializer, name="gamma")
        if self.center:
            self.beta = self.add_weight(shape, self.beta_initializer, name="beta")

    def _along_axis(self, vector: Any, rank: int) -> Any:
        if vector is None:
            return None
        vector = ops.cast(vector, self.dtype)
        later_axes = rank - 1 - self.axis % rank
        return tf.reshape(vector, [-1] + [1] * later_axes) if later_axes else vector

    def compute_output_shape(self, input_shape: Any) -> Any:
        return input_shape


class BatchNormalization(_Normalization, family="normalization"):
    def __init__(
        self,
        axis: int = -1,
        momentum: float = 0.99,
        *others: Any,
        moving_mean_initializer: Any = "zeros",
        moving_variance_initializer: Any = "ones",
        **keywords: Any,
    ) -> None:
        super().__init__(axis, *others, **keywords)
        self.momentum = float(momentum)
        self.moving_mean_initializer = initializers.get(moving_mean_initializer)
        self.moving_variance_initializer = initializers.get(moving_variance_initializer)
        self.moving_mean: Any = None
        self.moving_variance: Any = None

    def build(self, input_shape: Any) -> None:
        super().build(input_shape)
        size = input_shape[self.axis]
        for name in ("moving_mean", "moving_variance"):
            initializer = getattr(self, f"{name}_initializer")
            setattr(self, name, self.add_weight((size,), initializer, trainable=False, name=name))
        self.input_spec = InputSpec(ndim=len(input_shape), axes={self.axis: size})

    def call(self, inputs: Any, training: Any = None, mask: Any = None) -> Any:
        refuse_options(self, mask=mask is not None)
        x, rank = ops.cast(inputs, self.dtype), len(inputs.shape)
        moving = self.moving_mean, self.moving_variance
        statistics = [ops.cast(variable, self.dtype) for variable in moving]
        gamma, beta = self._along_axis(self.gamma, rank), self._along_axis(self.beta, rank)
        if training and self.trainable:
            batch = tf.nn.moments(x, [axis for axis in range(rank) if axis != self.axis % rank])
            for variable, old, new in zip(moving, statistics, batch):
                variable.assign(old * self.momentum + new * (1.0 - self.momentum))
            statistics = batch
        mean, variance = (self._along_axis(vector, rank) for vector in statistics)
        return tf.nn.batch_normalization(x, mean, variance, beta, gamma, self.epsilon)


class LayerNormalization(_Normalization, family="normalization"):
    def __init__(self, axis: int = -1, *others: Any, **keywords: Any) -> None:
        super().__init__(axis, *others, **keywords)

    def call(self, inputs: Any) -> Any:
        x, rank = ops.cast(inputs, self.dtype), len(inputs.shape)
        mean, variance = tf.nn.moments(x, [self.axis], keepdims=True)
        gamma, beta = self._along_axis(self.gamma, rank), self._along_axis(self.beta, rank)
        return tf.nn.batch_normalization(x, mean, variance, beta, gamma, self.epsilon)
