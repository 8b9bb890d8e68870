"""keras.models."""

from keras._refusals import lacking
from keras.models._cloning import clone_model
from keras.models._model import Model
from keras.models._sequential import Sequential

__getattr__ = lacking("keras.models")
