"""`tf.keras` and `tensorflow.keras` are the package `keras` itself."""

import keras
from _tracelab import modules

modules[__name__] = keras
