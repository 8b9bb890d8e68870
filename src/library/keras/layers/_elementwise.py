"""Layers without weights that keep their input's shape: activations, noise and scaling."""

from typing import Any

from keras import activations, ops, random
from keras._refusals import refuse_options
from keras._tensors import sizes_of
from keras.layers._layer import StandardLayer, Stateless


class Dropout(Stateless, family="regularization"):
    def __init__(
        self, rate: float, noise_shape: Any = None, seed: Any = None, **keywords: Any
    ) -> None:
        super().__init__(**keywords)
        if not 0 <= rate <= 1:
            raise ValueError(f"A dropout rate must lie between 0 and 1, not {rate}")
        self.rate, self.noise_shape, self.seed = rate, noise_shape, seed
        if rate > 0:
            self.seed_generator = random.SeedGenerator(seed)

    def call(self, inputs: Any, training: Any = False) -> Any:
        if training and self.rate > 0:
            return random.dropout(inputs, self.rate, self.noise_shape, self.seed_generator)
        return inputs


class Activation(Stateless, family="activations"):
    def __init__(self, activation: Any, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.activation = activations.get(activation)

    def call(self, inputs: Any) -> Any:
        return self.activation(inputs)


class ReLU(Stateless):
    def __init__(
        self,
        max_value: Any = None,
        negative_slope: float = 0.0,
        threshold: float = 0.0,
        **keywords: Any,
    ) -> None:
        super().__init__(**keywords)
        if min(max_value or 0, negative_slope, threshold) < 0:
            raise ValueError("ReLU's max_value, negative_slope and threshold cannot be negative")
        self.max_value, self.negative_slope, self.threshold = max_value, negative_slope, threshold

    def call(self, inputs: Any) -> Any:
        return activations.relu(inputs, self.negative_slope, self.max_value, self.threshold)


class LeakyReLU(Stateless):
    def __init__(self, negative_slope: float = 0.3, **keywords: Any) -> None:
        self.negative_slope = keywords.pop("alpha", negative_slope)
        super().__init__(**keywords)

    def call(self, inputs: Any) -> Any:
        return activations.leaky_relu(inputs, self.negative_slope)


class Softmax(Stateless, family="activations"):
    def __init__(self, axis: int = -1, **keywords: Any) -> None:
        super().__init__(**keywords)
        refuse_options(self, axis=not isinstance(axis, int))
        self.axis = axis

    def call(self, inputs: Any, mask: Any = None) -> Any:
        refuse_options(self, mask=mask is not None)
        return activations.softmax(inputs, self.axis)


class Rescaling(StandardLayer, family="preprocessing"):
    def __init__(self, scale: Any, offset: Any = 0.0, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.scale, self.offset = scale, offset

    def call(self, inputs: Any) -> Any:
        scale, offset, x = (ops.cast(x, self.dtype) for x in (self.scale, self.offset, inputs))
        return x * scale + offset


class ELU(Stateless):
    def __init__(self, alpha: float = 1.0, **keywords: Any) -> None:
        super().__init__(**keywords)
        self.alpha = alpha

    def call(self, inputs: Any) -> Any:
        return activations.elu(inputs, self.alpha)


class GaussianNoise(Stateless, family="regularization"):
    def __init__(self, stddev: float, seed: Any = None, **keywords: Any) -> None:
        super().__init__(**keywords)
        if not 0 <= stddev <= 1:
            raise ValueError(f"`stddev` must lie between 0 and 1, not {stddev}")
        self.stddev, self.seed = stddev, seed
        if stddev > 0:
            self.seed_generator = random.SeedGenerator(seed)

    def call(self, inputs: Any, training: Any = False) -> Any:
        if training and self.stddev > 0:
            return inputs + random.normal(
                sizes_of(inputs), 0.0, self.stddev, self.dtype, self.seed_generator
            )
        return inputs
