"""Learning rates that follow the optimizer's step count."""

from math import pi
from typing import Any

import tensorflow as tf
from keras import ops
from keras._naming import name_scope
from keras._refusals import lacking, refuse_options

__getattr__ = lacking("keras.optimizers.schedules")


class LearningRateSchedule:
    __lacks__ = "from_config get_config"

    def __call__(self, step: Any) -> Any:
        raise NotImplementedError("A schedule must define __call__(step)")


class _Decay(LearningRateSchedule):
    def __init__(self, initial_learning_rate: Any, decay_steps: int, name: str) -> None:
        if decay_steps <= 0:
            raise ValueError(f"decay_steps must be positive, not {decay_steps}")
        self.initial_learning_rate, self.decay_steps = initial_learning_rate, decay_steps
        self.name = name

    def _decayed(self, rate: Any, progress: Any) -> Any:
        raise NotImplementedError

    def __call__(self, step: Any) -> Any:
        with name_scope(self.name):
            rate = tf.convert_to_tensor(self.initial_learning_rate)
            return self._decayed(rate, ops.cast(step, rate.dtype) / self.decay_steps)


class ExponentialDecay(_Decay):
    def __init__(
        self,
        initial_learning_rate: Any,
        decay_steps: int,
        decay_rate: float,
        staircase: bool = False,
        name: str = "ExponentialDecay",
    ) -> None:
        super().__init__(initial_learning_rate, decay_steps, name)
        self.decay_rate, self.staircase = decay_rate, staircase

    def _decayed(self, rate: Any, progress: Any) -> Any:
        exponent = tf.floor(progress) if self.staircase else progress
        return rate * tf.cast(self.decay_rate, rate.dtype) ** exponent


class InverseTimeDecay(ExponentialDecay):
    def __init__(self, *args: Any, name: str = "InverseTimeDecay", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.name = name

    def _decayed(self, rate: Any, progress: Any) -> Any:
        return rate / (1 + self.decay_rate * (tf.floor(progress) if self.staircase else progress))


class PolynomialDecay(_Decay):
    def __init__(
        self,
        initial_learning_rate: Any,
        decay_steps: int,
        end_learning_rate: float = 0.0001,
        power: float = 1.0,
        cycle: bool = False,
        name: str = "PolynomialDecay",
    ) -> None:
        super().__init__(initial_learning_rate, decay_steps, name)
        refuse_options(self, cycle=cycle)
        self.end_learning_rate, self.power = end_learning_rate, power

    def _decayed(self, rate: Any, progress: Any) -> Any:
        left = (1 - tf.minimum(progress, 1)) ** self.power
        return (rate - self.end_learning_rate) * left + self.end_learning_rate


class CosineDecay(_Decay):
    def __init__(
        self,
        initial_learning_rate: Any,
        decay_steps: int,
        alpha: float = 0.0,
        name: str = "CosineDecay",
        warmup_target: Any = None,
        warmup_steps: int = 0,
    ) -> None:
        super().__init__(initial_learning_rate, decay_steps, name)
        refuse_options(self, warmup_target=warmup_target is not None)
        self.alpha = alpha

    def _decayed(self, rate: Any, progress: Any) -> Any:
        left = 0.5 * (1.0 + tf.cos(pi * tf.minimum(progress, 1)))
        return rate * ((1 - self.alpha) * left + self.alpha)


class PiecewiseConstantDecay(LearningRateSchedule):
    def __init__(self, boundaries: Any, values: Any, name: str = "PiecewiseConstant") -> None:
        if len(values) != len(boundaries) + 1:
            raise ValueError("There must be one more value than there are boundaries")
        self.boundaries, self.values, self.name = boundaries, values, name

    def __call__(self, step: Any) -> Any:
        with name_scope(self.name):
            return tf.gather(self.values, ops.sum(ops.greater(step, self.boundaries)))
