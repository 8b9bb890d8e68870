"""keras.optimizers."""

from typing import Any

from keras._refusals import lacking, resolve
from keras.optimizers._optimizer import Optimizer
from keras.optimizers._rules import SGD, Adagrad, Adam, AdamW, RMSprop

__getattr__ = lacking("keras.optimizers")


def get(identifier: Any) -> Any:
    lowered = {name.lower(): member for name, member in globals().items()}
    return resolve(identifier.lower() if isinstance(identifier, str) else identifier, lowered)
