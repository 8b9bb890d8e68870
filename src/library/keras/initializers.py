"""keras.initializers. A random one draws its seed once, and so repeats its values."""

from math import prod, sqrt
from typing import Any

import tensorflow as tf
from keras import ops, random
from keras._refusals import lacking, resolve
from keras._tensors import dtype_name

__getattr__ = lacking("keras.initializers")

# The standard deviation of a standard normal that is cut off at two.
_TRUNCATED_DEVIATION = 0.8796256610342398


def get(identifier: Any) -> Any:
    return resolve(identifier, globals())


class Initializer:
    __lacks__ = "clone from_config get_config"

    def __call__(self, shape: Any, dtype: Any = None) -> Any:
        raise NotImplementedError("An initializer must define __call__(shape, dtype)")


class Zeros(Initializer):
    def __call__(self, shape: Any, dtype: Any = None) -> Any:
        return ops.zeros(shape, dtype)


class Ones(Initializer):
    def __call__(self, shape: Any, dtype: Any = None) -> Any:
        return ops.ones(shape, dtype)


class Constant(Initializer):
    def __init__(self, value: Any = 0.0) -> None:
        self.value = value

    def __call__(self, shape: Any, dtype: Any = None) -> Any:
        return ops.cast(self.value, dtype) * ops.ones(shape, dtype)


class Identity(Initializer):
    def __init__(self, gain: float = 1.0) -> None:
        self.gain = gain

    def __call__(self, shape: Any, dtype: Any = None) -> Any:
        if len(shape) != 2:
            raise ValueError(f"An identity matrix has two axes, unlike the shape {shape}")
        return self.gain * tf.eye(*shape, dtype=dtype_name(dtype))


class _Random(Initializer):
    def __init__(self, seed: Any = None) -> None:
        self._given_seed = seed
        self.seed = random._default_seed() if seed is None else seed


class RandomNormal(_Random):
    _draw = staticmethod(random.normal)

    def __init__(self, mean: float = 0.0, stddev: float = 0.05, seed: Any = None) -> None:
        super().__init__(seed)
        self.mean, self.stddev = mean, stddev

    def __call__(self, shape: Any, dtype: Any = None) -> Any:
        return self._draw(shape, self.mean, self.stddev, dtype, self.seed)


class TruncatedNormal(RandomNormal):
    _draw = staticmethod(random.truncated_normal)


class RandomUniform(_Random):
    def __init__(self, minval: float = -0.05, maxval: float = 0.05, seed: Any = None) -> None:
        super().__init__(seed)
        self.minval, self.maxval = minval, maxval

    def __call__(self, shape: Any, dtype: Any = None) -> Any:
        return random.uniform(shape, self.minval, self.maxval, dtype, self.seed)


class VarianceScaling(_Random):
    def __init__(
        self,
        scale: float = 1.0,
        mode: str = "fan_in",
        distribution: str = "truncated_normal",
        seed: Any = None,
    ) -> None:
        if scale <= 0 or mode not in ("fan_in", "fan_out", "fan_avg"):
            raise ValueError("The scale must be positive, and the mode fan_in, fan_out or fan_avg")
        if distribution not in ("uniform", "normal", "truncated_normal", "untruncated_normal"):
            raise ValueError(f"There is no distribution {distribution!r}")
        super().__init__(seed)
        self.scale, self.mode, self.distribution = scale, mode, distribution

    def __call__(self, shape: Any, dtype: Any = None) -> Any:
        sizes = tuple(shape)
        *window, inputs, outputs = sizes if len(sizes) > 1 else (prod(sizes),) * 2
        fans = {"fan_in": inputs, "fan_out": outputs, "fan_avg": (inputs + outputs) / 2}
        variance = self.scale / max(1, fans[self.mode] * prod(window))
        if self.distribution == "uniform":
            return random.uniform(shape, -sqrt(3 * variance), sqrt(3 * variance), dtype, self.seed)
        if self.distribution == "untruncated_normal":
            return random.normal(shape, 0.0, sqrt(variance), dtype, self.seed)
        deviation = sqrt(variance) / _TRUNCATED_DEVIATION
        return random.truncated_normal(shape, 0.0, deviation, dtype, self.seed)


def _preset(name: str, *settings: Any) -> type:
    def initialize(self: VarianceScaling, seed: Any = None) -> None:
        VarianceScaling.__init__(self, *settings, seed=seed)  # type: ignore[misc]

    return type(name, (VarianceScaling,), {"__init__": initialize})


GlorotUniform = glorot_uniform = _preset("GlorotUniform", 1.0, "fan_avg", "uniform")
GlorotNormal = glorot_normal = _preset("GlorotNormal", 1.0, "fan_avg", "truncated_normal")
HeUniform = he_uniform = _preset("HeUniform", 2.0, "fan_in", "uniform")
HeNormal = he_normal = _preset("HeNormal", 2.0, "fan_in", "truncated_normal")
LecunUniform = lecun_uniform = _preset("LecunUniform", 1.0, "fan_in", "uniform")
LecunNormal = lecun_normal = _preset("LecunNormal", 1.0, "fan_in", "truncated_normal")

zeros = zero = Zeros
ones = one = Ones
constant = Constant
identity = Identity
random_normal = normal = RandomNormal
random_uniform = uniform = RandomUniform
truncated_normal = TruncatedNormal
