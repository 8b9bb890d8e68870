"""keras.losses: functions give a loss for each sample, and classes reduce them to one."""

from collections.abc import Callable
from typing import Any

import tensorflow as tf
from _tracelab import unsupported
from keras import ops
from keras._naming import auto_name, name_scope
from keras._refusals import lacking, resolve
from keras._symbolic import map_leaves
from keras._tensors import EPSILON, as_tensor, dtype_name, sizes_of, with_same_rank

__getattr__ = lacking("keras.losses")

_MEAN = "sum_over_batch_size"


def get(identifier: Any) -> Any:
    return resolve(identifier, globals())


class Reduction:
    NONE = "none"
    SUM = "sum"
    SUM_OVER_BATCH_SIZE = _MEAN


class Loss:
    __lacks__ = "from_config get_config"

    def __init__(self, name: str | None = None, reduction: Any = _MEAN, dtype: Any = None) -> None:
        if reduction not in (_MEAN, "mean", "mean_with_sample_weight", "sum", "none", None):
            raise ValueError(f"There is no reduction {reduction!r}; try 'sum' or 'none'")
        self.name = name or auto_name(type(self).__name__)
        self.reduction = reduction
        self.dtype = dtype_name(dtype)

    def call(self, y_true: Any, y_pred: Any) -> Any:
        raise NotImplementedError("A loss must define call(y_true, y_pred)")

    def __call__(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> Any:
        with name_scope(self.name):
            y_pred, y_true = map_leaves(lambda x: as_tensor(x, self.dtype), (y_pred, y_true))
            values = as_tensor(self.call(y_true, y_pred), self.dtype)
            if sample_weight is not None:
                values, sample_weight = with_same_rank(values, as_tensor(sample_weight, self.dtype))
                values = values * sample_weight
            return self._reduce(values, sample_weight)

    def _reduce(self, values: Any, weights: Any) -> Any:
        if self.reduction in ("none", None) or tuple(values.shape) in ((), (0,)):
            return values
        total = tf.reduce_sum(values)
        if self.reduction == "sum":
            return total
        if self.reduction == "mean_with_sample_weight" and weights is not None:
            count = tf.reduce_sum(weights)
        else:
            count = tf.reduce_prod(tf.convert_to_tensor(sizes_of(values)))
        return tf.math.divide_no_nan(total, tf.cast(count, total.dtype))


def _pair(y_true: Any, y_pred: Any) -> tuple[Any, Any]:
    y_pred = as_tensor(y_pred)
    return as_tensor(y_true, y_pred.dtype), y_pred


def _aligned(y_true: Any, y_pred: Any) -> tuple[Any, Any]:
    return with_same_rank(*_pair(y_true, y_pred))


def mean_squared_error(y_true: Any, y_pred: Any) -> Any:
    y_true, y_pred = _aligned(y_true, y_pred)
    return ops.mean(tf.square(y_true - y_pred), -1)


def mean_absolute_error(y_true: Any, y_pred: Any) -> Any:
    y_true, y_pred = _aligned(y_true, y_pred)
    return ops.mean(tf.abs(y_true - y_pred), -1)


def mean_absolute_percentage_error(y_true: Any, y_pred: Any) -> Any:
    y_true, y_pred = _aligned(y_true, y_pred)
    return 100.0 * ops.mean(tf.abs((y_true - y_pred) / tf.maximum(tf.abs(y_true), EPSILON)), -1)


def mean_squared_logarithmic_error(y_true: Any, y_pred: Any) -> Any:
    y_true, y_pred = (tf.math.log(tf.maximum(y, EPSILON) + 1.0) for y in _aligned(y_true, y_pred))
    return ops.mean(tf.square(y_pred - y_true), -1)


def huber(y_true: Any, y_pred: Any, delta: float = 1.0) -> Any:
    y_true, y_pred = _aligned(y_true, y_pred)
    error, knee = y_pred - y_true, as_tensor(delta, y_pred.dtype)
    size = tf.abs(error)
    linear = knee * size - 0.5 * tf.square(knee)
    return ops.mean(tf.where(size <= knee, 0.5 * tf.square(error), linear), -1)


def hinge(y_true: Any, y_pred: Any) -> Any:
    y_true, y_pred = _pair(y_true, y_pred)
    is_binary = tf.reduce_all(tf.equal(y_true, 0) | tf.equal(y_true, 1))
    signs = tf.cond(is_binary, lambda: 2.0 * y_true - 1.0, lambda: y_true)
    return ops.mean(tf.maximum(1.0 - signs * y_pred, 0.0), -1)


def kl_divergence(y_true: Any, y_pred: Any) -> Any:
    y_true, y_pred = (tf.clip_by_value(y, EPSILON, 1) for y in _pair(y_true, y_pred))
    return tf.reduce_sum(y_true * tf.math.log(y_true / y_pred), -1)


def cosine_similarity(y_true: Any, y_pred: Any, axis: int = -1) -> Any:
    y_true, y_pred = (tf.math.l2_normalize(y, axis, EPSILON**2) for y in _aligned(y_true, y_pred))
    return -tf.reduce_sum(y_true * y_pred, axis)


def _logits_of(y_pred: Any, from_logits: bool, activation: str) -> Any:
    """The logits that these predictions are or were made from, or None."""
    if hasattr(y_pred, "_keras_logits"):
        return y_pred._keras_logits
    if tf.is_symbolic_tensor(y_pred) and y_pred.op.type == activation:
        return y_pred.op.inputs[0]
    return y_pred if from_logits else None


def _require_shape(y_true: Any, shape: Any) -> None:
    if not y_true.shape.is_compatible_with(shape):
        raise ValueError(f"These predictions need labels of shape {shape}, not {y_true.shape}")


def _clipped(probabilities: Any) -> Any:
    return tf.clip_by_value(probabilities, EPSILON, 1.0 - EPSILON)


def binary_crossentropy(
    y_true: Any,
    y_pred: Any,
    from_logits: bool = False,
    label_smoothing: float = 0.0,
    axis: int = -1,
) -> Any:
    y_true, y_pred = _pair(y_true, y_pred)
    if label_smoothing:
        y_true = y_true * (1.0 - label_smoothing) + 0.5 * label_smoothing
    _require_shape(y_true, y_pred.shape)
    logits = _logits_of(y_pred, from_logits, "Sigmoid")
    if logits is not None:
        return ops.mean(tf.nn.sigmoid_cross_entropy_with_logits(y_true, logits), axis)
    p = _clipped(y_pred)
    return ops.mean(-(y_true * tf.math.log(p) + (1 - y_true) * tf.math.log(1 - p)), axis)


def categorical_crossentropy(
    y_true: Any,
    y_pred: Any,
    from_logits: bool = False,
    label_smoothing: float = 0.0,
    axis: int = -1,
) -> Any:
    y_true, y_pred = _pair(y_true, y_pred)
    if label_smoothing:
        classes = tf.cast(sizes_of(y_true)[-1], y_pred.dtype)
        y_true = y_true * (1.0 - label_smoothing) + label_smoothing / classes
    _require_shape(y_true, y_pred.shape)
    logits = _logits_of(y_pred, from_logits, "Softmax")
    if logits is not None:
        return tf.nn.softmax_cross_entropy_with_logits(y_true, logits, axis)
    p = _clipped(y_pred / tf.reduce_sum(y_pred, axis, keepdims=True))
    return -tf.reduce_sum(y_true * tf.math.log(p), axis)


def sparse_categorical_crossentropy(
    y_true: Any, y_pred: Any, from_logits: bool = False, ignore_class: Any = None, axis: int = -1
) -> Any:
    if ignore_class is not None:
        unsupported("the argument `ignore_class` of a Keras loss")
    if axis not in (-1, len(y_pred.shape) - 1):
        raise ValueError("The classes must lie along the last axis")
    if len(y_true.shape) == len(y_pred.shape) and y_true.shape[-1] == 1:
        y_true = tf.squeeze(y_true, -1)
    labels = tf.cast(y_true, tf.int64)
    _require_shape(labels, y_pred.shape[:-1])
    logits = _logits_of(as_tensor(y_pred), from_logits, "Softmax")
    if logits is None:
        logits = tf.math.log(_clipped(y_pred))
    return tf.nn.sparse_softmax_cross_entropy_with_logits(labels, logits)


mse = MSE = mean_squared_error
mae = MAE = mean_absolute_error
mape = MAPE = mean_absolute_percentage_error
msle = MSLE = mean_squared_logarithmic_error
kld = KLD = kl_divergence


def _named_arguments(owner: str, names: list[str], args: Any, kwargs: Any) -> dict[str, Any]:
    if len(args) > len(names) or not set(kwargs) <= set(names[len(args) :]):
        raise TypeError(f"{owner} takes {', '.join(names)}, and each at most once")
    return dict(zip(names, args), **kwargs)


def _loss_class(
    name: str, function: Callable[..., Any], parameters: str = "", /, **defaults: Any
) -> Any:
    """`parameters` come before those of Loss; the function's own are passed on to it."""
    names = list(dict.fromkeys(f"{parameters} reduction name dtype".split()))

    def initialize(self: Any, *args: Any, **kwargs: Any) -> None:
        given = {
            "name": function.__name__,
            **defaults,
            **_named_arguments(name, names, args, kwargs),
        }
        Loss.__init__(
            self, given.pop("name"), given.pop("reduction", _MEAN), given.pop("dtype", None)
        )
        self._options = given
        vars(self).update(given)

    def call(self: Any, y_true: Any, y_pred: Any) -> Any:
        if tf.is_tensor(y_true) != tf.is_tensor(y_pred):
            raise ValueError("Either both of a loss's arguments are lists, or neither is")
        if tf.is_tensor(y_true):
            y_true, y_pred = with_same_rank(y_true, y_pred)
        return function(y_true, y_pred, **self._options)

    return type(
        name, (Loss,), {"__init__": initialize, "call": call, "__lacks__": f"fn {parameters}"}
    )


MeanSquaredError = _loss_class("MeanSquaredError", mse)
MeanAbsoluteError = _loss_class("MeanAbsoluteError", mae)
MeanAbsolutePercentageError = _loss_class("MeanAbsolutePercentageError", mape)
MeanSquaredLogarithmicError = _loss_class("MeanSquaredLogarithmicError", msle)
Huber = _loss_class("Huber", huber, "delta", name="huber_loss")
Hinge = _loss_class("Hinge", hinge)
KLDivergence = _loss_class("KLDivergence", kld)
CosineSimilarity = _loss_class("CosineSimilarity", cosine_similarity, "axis")
BinaryCrossentropy = _loss_class(
    "BinaryCrossentropy", binary_crossentropy, "from_logits label_smoothing axis", from_logits=False
)
CategoricalCrossentropy = _loss_class(
    "CategoricalCrossentropy",
    categorical_crossentropy,
    "from_logits label_smoothing axis",
    from_logits=False,
)
SparseCategoricalCrossentropy = _loss_class(
    "SparseCategoricalCrossentropy",
    sparse_categorical_crossentropy,
    "from_logits ignore_class reduction axis",
    from_logits=False,
)
