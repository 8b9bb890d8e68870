"""What Keras 3 exports."""

import keras
import numpy as np
from keras import layers

from .saving import numbers


def export(folder, inputs, outputs):
    model = keras.Model(inputs, outputs)
    for weight in model.weights:
        values = numbers(*weight.shape)
        weight.assign(abs(values) + 0.1 if "variance" in weight.name else values)
    model.export(folder, verbose=False)


def keras_sequence(folder):
    """Embedding with a mask, LSTM in both directions, attention and LayerNormalization."""
    tokens = keras.Input([None], dtype="int32", name="tokens")
    x = layers.Embedding(9, 4, mask_zero=True)(tokens)
    x = layers.Bidirectional(layers.LSTM(2, return_sequences=True))(x)
    x = layers.LayerNormalization()(x + layers.MultiHeadAttention(2, 2)(x, x))
    export(folder, tokens, layers.Dense(2, activation="gelu")(layers.GlobalAveragePooling1D()(x)))
    return [("serving_default", {"tokens": np.array([[3, 1, 8, 0], [2, 2, 0, 0]])})]


def keras_mobile(folder):
    """Depthwise, dilated and transposed convolutions, BatchNormalization and resizing."""
    images = keras.Input([6, 6, 2], name="images")
    x = layers.DepthwiseConv2D(3, strides=2, padding="same", depth_multiplier=2)(images)
    x = layers.ReLU(6)(layers.BatchNormalization()(x))
    x = layers.UpSampling2D(interpolation="bilinear")(x)
    x = layers.SeparableConv2D(2, 2, dilation_rate=2)(x)
    export(folder, images, layers.Conv2DTranspose(1, 2)(x))
    return [("serving_default", {"images": numbers(2, 6, 6, 2)})]


RECIPES = [keras_sequence, keras_mobile]
