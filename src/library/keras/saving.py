"""keras.saving. Keras's own file format is not supported."""

from collections.abc import Callable

from keras._refusals import lacking

__getattr__ = lacking("keras.saving")


def register_keras_serializable[T](
    package: str = "Custom", name: object = None
) -> Callable[[T], T]:
    """The registry serves only loading, so there is nothing to enter."""
    return lambda definition: definition
