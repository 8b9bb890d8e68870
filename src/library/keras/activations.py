"""keras.activations."""

from typing import Any

import keras
import tensorflow as tf
from keras._refusals import lacking, resolve
from keras._symbolic import recordable

__getattr__ = lacking("keras.activations")


def get(identifier: Any) -> Any:
    if callable(identifier):
        return identifier
    return resolve("linear" if identifier is None else identifier, globals())


def _remembering(logits: Any, output: Any) -> Any:
    """A cross-entropy of `output` is computed from the logits, which is more exact."""
    output._keras_logits = logits
    return output


def linear(x: Any) -> Any:
    return x


def _relu(
    x: Any, negative_slope: float = 0.0, max_value: Any = None, threshold: float = 0.0
) -> Any:
    x = keras.ops.convert_to_tensor(x)
    if negative_slope and max_value is None and not threshold:
        return tf.nn.leaky_relu(x, negative_slope)
    if max_value == 6 and not threshold:
        result = tf.nn.relu6(x)
    else:
        result = keras.ops.where(x > threshold, x, 0) if threshold else tf.nn.relu(x)
        if max_value is not None:
            result = tf.clip_by_value(result, 0, max_value)
    return result - negative_slope * tf.nn.relu(threshold - x) if negative_slope else result


relu = recordable(_relu, "relu")


@recordable
def leaky_relu(x: Any, negative_slope: float = 0.2) -> Any:
    return tf.nn.leaky_relu(x, negative_slope)


@recordable
def elu(x: Any, alpha: float = 1.0) -> Any:
    result = tf.nn.elu(x)
    return result if alpha == 1 else tf.where(x > 0, result, alpha * result)


@recordable
def gelu(x: Any, approximate: bool = False) -> Any:
    return tf.nn.gelu(x, approximate)


@recordable
def sigmoid(x: Any) -> Any:
    return _remembering(x, tf.nn.sigmoid(x))


@recordable
def softmax(x: Any, axis: int = -1) -> Any:
    return _remembering(x, tf.nn.softmax(x, axis))


@recordable
def log_softmax(x: Any, axis: int = -1) -> Any:
    return tf.nn.log_softmax(x, axis)


@recordable
def hard_sigmoid(x: Any) -> Any:
    return tf.nn.relu6(tf.add(x, 3.0)) / 6.0


@recordable
def mish(x: Any) -> Any:
    return x * tf.tanh(tf.nn.softplus(x))


@recordable
def exponential(x: Any) -> Any:
    return keras.ops.exp(x)


def _of_tensorflow(name: str) -> Any:
    return recordable(lambda x: getattr(tf.nn, name)(x), name)


relu6, selu, silu, softplus, softsign, tanh = map(
    _of_tensorflow, ("relu6", "selu", "silu", "softplus", "softsign", "tanh")
)
swish = silu
