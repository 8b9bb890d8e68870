"""keras.utils."""

import random
from typing import Any

import numpy as np
import tensorflow as tf
from keras._refusals import lacking
from keras.backend import clear_session
from keras.random import SeedGenerator
from keras.saving import register_keras_serializable

__all__ = ["clear_session", "register_keras_serializable", "set_random_seed", "to_categorical"]
__getattr__ = lacking("keras.utils")


def set_random_seed(seed: int) -> None:
    if not isinstance(seed, int):
        raise ValueError(f"A seed must be an integer, not {seed!r}")
    SeedGenerator._shared = None
    random.seed(seed)
    np.random.seed(seed)
    tf.random.set_seed(seed)


def to_categorical(x: Any, num_classes: int | None = None) -> Any:
    if tf.is_tensor(x):
        return tf.one_hot(tf.cast(x, tf.int64), num_classes)
    labels = np.array(x, int)
    if labels.ndim > 1 and labels.shape[-1] == 1:
        labels = labels[..., 0]
    return np.eye(num_classes or labels.max() + 1)[labels]
