"""The initializers that stand outside Keras."""

from typing import Any

import tensorflow as tf
from _tracelab import unsupported
from tensorflow._core import Tensor, as_dtype, constant, export, float32, is_tensor


class _Initializer:
    def __call__(self, shape: Any, dtype: object = float32, **kwargs: object) -> Tensor:
        if kwargs:
            unsupported(f"the argument `{next(iter(kwargs))}` of an initializer")
        return self._make(shape, as_dtype(dtype))

    def _make(self, shape: Any, dtype: Any) -> Tensor:
        raise NotImplementedError

    def get_config(self) -> dict[str, Any]:
        return dict(vars(self))

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> Any:
        return cls(**config)


@export("zeros_initializer")
class Zeros(_Initializer):
    def _make(self, shape: Any, dtype: Any) -> Tensor:
        return tf.zeros(shape, dtype)


@export("ones_initializer")
class Ones(_Initializer):
    def _make(self, shape: Any, dtype: Any) -> Tensor:
        return tf.ones(shape, dtype)


@export("constant_initializer")
class Constant(_Initializer):
    def __init__(self, value: Any = 0) -> None:
        if is_tensor(value):
            raise TypeError("tf.constant_initializer takes numbers, lists or arrays, not a tensor")
        self.value = value

    def __call__(self, shape: Any, dtype: object = None, **kwargs: object) -> Tensor:
        return super().__call__(shape, dtype or constant(self.value).dtype, **kwargs)

    def _make(self, shape: Any, dtype: Any) -> Tensor:
        return constant(self.value, dtype, shape)


@export("random_normal_initializer")
class RandomNormal(_Initializer):
    def __init__(self, mean: float = 0.0, stddev: float = 0.05, seed: int | None = None) -> None:
        self.mean, self.stddev, self.seed = mean, stddev, seed

    def _make(self, shape: Any, dtype: Any) -> Tensor:
        if not dtype.is_floating:
            raise ValueError(f"A normal distribution needs a float dtype, not {dtype.name}")
        if self.seed is None:
            return tf.random.normal(shape, self.mean, self.stddev, dtype)
        return tf.random.stateless_normal(shape, [self.seed, 0], self.mean, self.stddev, dtype)


@export("random_uniform_initializer")
class RandomUniform(_Initializer):
    def __init__(
        self, minval: float = -0.05, maxval: float = 0.05, seed: int | None = None
    ) -> None:
        self.minval, self.maxval, self.seed = minval, maxval, seed

    def _make(self, shape: Any, dtype: Any) -> Tensor:
        if self.seed is None:
            return tf.random.uniform(shape, self.minval, self.maxval, dtype)
        return tf.random.stateless_uniform(shape, [self.seed, 0], self.minval, self.maxval, dtype)
