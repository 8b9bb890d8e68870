"""keras.backend."""

from keras._naming import name_counts as _name_counts
from keras._refusals import lacking
from keras._tensors import EPSILON, FLOATX

__getattr__ = lacking("keras.backend")


def backend() -> str:
    return "tensorflow"


def floatx() -> str:
    return FLOATX


def epsilon() -> float:
    return EPSILON


def image_data_format() -> str:
    return "channels_last"


def clear_session(free_memory: bool = True) -> None:
    from keras.random import SeedGenerator

    _name_counts.clear()
    SeedGenerator._shared = None
