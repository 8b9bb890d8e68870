"""Keras 3 on TensorFlow: layers, models, and the parts of a training step written by hand."""

from typing import Any

from keras._refusals import lacking

__version__ = "3.15.1"

_HOMES = {
    "Variable": "_variables",
    "KerasTensor": "_symbolic",
    "name_scope": "_naming",
    "Input": "layers",
    "InputSpec": "layers",
    "Layer": "layers",
    "Model": "models",
    "Sequential": "models",
    "Initializer": "initializers",
    "Regularizer": "regularizers",
    "Loss": "losses",
    "Metric": "metrics",
    "Optimizer": "optimizers",
}


def version() -> str:
    return __version__


def __getattr__(name: str) -> Any:
    import keras

    if name not in _HOMES:
        return lacking("keras")(name)
    globals()[name] = getattr(getattr(keras, _HOMES[name]), name)
    return globals()[name]
