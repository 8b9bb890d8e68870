"""keras.constraints: what an optimizer does to a weight after each step."""

from typing import Any

import tensorflow as tf
from keras._refusals import lacking, resolve
from keras._tensors import EPSILON

__getattr__ = lacking("keras.constraints")


def get(identifier: Any) -> Any:
    return resolve(identifier, globals())


class Constraint:
    __lacks__ = "from_config get_config"

    def __call__(self, w: Any) -> Any:
        return w


class NonNeg(Constraint):
    def __call__(self, w: Any) -> Any:
        return w * tf.cast(w >= 0.0, w.dtype)


class MaxNorm(Constraint):
    def __init__(self, max_value: float = 2, axis: Any = 0) -> None:
        self.max_value, self.axis = max_value, axis

    def __call__(self, w: Any) -> Any:
        norms = tf.sqrt(tf.reduce_sum(tf.square(w), self.axis, keepdims=True))
        return w * (tf.clip_by_value(norms, 0, self.max_value) / (EPSILON + norms))


non_neg, max_norm = NonNeg, MaxNorm
