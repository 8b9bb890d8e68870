"""keras.layers."""

from keras._refusals import lacking
from keras.layers._core import Dense, Embedding, Input, InputLayer, Lambda
from keras.layers._elementwise import (
    ELU,
    Activation,
    Dropout,
    GaussianNoise,
    LeakyReLU,
    ReLU,
    Rescaling,
    Softmax,
)
from keras.layers._input_spec import InputSpec
from keras.layers._layer import Layer
from keras.layers._merging import merging_layers
from keras.layers._normalization import BatchNormalization, LayerNormalization
from keras.layers._reshaping import (
    Flatten,
    Permute,
    RepeatVector,
    Reshape,
    UpSampling2D,
    ZeroPadding2D,
)
from keras.layers._saved_model import TFSMLayer
from keras.layers._windows import Conv1D, Conv2D, Conv2DTranspose, pooling_layers

Convolution1D, Convolution2D = Conv1D, Conv2D
globals().update(merging_layers() | pooling_layers())

__getattr__ = lacking("keras.layers")
