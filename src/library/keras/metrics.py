"""keras.metrics: values that build up in variables over many batches."""

from collections.abc import Callable
from typing import Any

import tensorflow as tf
from keras import initializers, losses, ops
from keras._naming import auto_name, name_scope
from keras._refusals import lacking, refuse_options
from keras._tensors import FLOATX, as_tensor, dtype_name, sizes_of, with_same_rank
from keras._tracking import Owner
from keras._variables import Variable
from keras.losses import (
    binary_crossentropy,
    categorical_crossentropy,
    mean_absolute_error,
    mean_squared_error,
    sparse_categorical_crossentropy,
)

__getattr__ = lacking("keras.metrics")


class Metric(Owner):
    __lacks__ = (
        "from_config get_config stateless_reset_state stateless_result stateless_update_state"
    )

    def __init__(self, dtype: Any = None, name: str | None = None) -> None:
        self.name = name or auto_name(type(self).__name__)
        self.dtype = dtype_name(dtype)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} name={self.name}>"

    def add_variable(
        self,
        shape: Any,
        initializer: Any,
        dtype: Any = None,
        aggregation: str = "sum",
        name: Any = None,
    ) -> Any:
        with name_scope(self.name.replace("/", ">"), self):
            return self._track(
                Variable(initializers.get(initializer), shape, dtype, False, name=name)
            )

    def add_weight(
        self, shape: Any = (), initializer: Any = None, dtype: Any = None, name: Any = None
    ) -> Any:
        return self.add_variable(shape, initializer, dtype, name=name)

    @property
    def variables(self) -> list[Variable]:
        inner = [variable for metric in self._tracked(Metric) for variable in metric.variables]
        return self._tracked(Variable) + inner

    def reset_state(self) -> None:
        for variable in self.variables:
            variable.assign(ops.zeros(variable.shape, variable.dtype))

    def update_state(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError("A metric must define update_state")

    def result(self) -> Any:
        raise NotImplementedError("A metric must define result")

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        self.update_state(*args, **kwargs)
        return self.result()


Metric._tracked_classes = (Variable, Metric)


def _per_sample(values: Any, weights: Any, reduce: Any, dtype: str) -> tuple[Any, Any]:
    """The weighted value of each sample, and its weight."""

    def down_to(rank: int, x: Any) -> Any:
        return reduce(x, list(range(rank, len(x.shape)))) if len(x.shape) > rank else x

    values = ops.cast(values, dtype)
    if weights is None:
        return down_to(1, values), None
    values, weights = with_same_rank(values, as_tensor(weights, dtype))
    values = down_to(len(weights.shape), values)
    weights = tf.broadcast_to(weights, tf.shape(values))
    return down_to(1, values * weights), down_to(1, weights)


class Sum(Metric):
    def __init__(self, name: str | None = "sum", dtype: Any = None) -> None:
        super().__init__(dtype, name)
        self.total = self.add_variable((), "zeros", dtype, name="total")

    def update_state(self, values: Any, sample_weight: Any = None) -> None:
        self.total.assign_add(ops.sum(_per_sample(values, sample_weight, ops.sum, self.dtype)[0]))

    def result(self) -> Any:
        return ops.cast(self.total, self.dtype)


class Mean(Metric):
    def __init__(self, name: str | None = "mean", dtype: Any = None) -> None:
        super().__init__(dtype, name)
        self.total = self.add_variable((), "zeros", dtype, name="total")
        self.count = self.add_variable((), "zeros", dtype, name="count")

    def update_state(self, values: Any, sample_weight: Any = None) -> None:
        values, weights = _per_sample(values, sample_weight, ops.mean, self.dtype)
        self.total.assign_add(ops.sum(values))
        if weights is not None:
            count = ops.sum(weights)
        else:
            count = sizes_of(values)[0] if len(values.shape) else 1
        self.count.assign_add(ops.cast(count, self.dtype))

    def result(self) -> Any:
        return ops.divide_no_nan(self.total, ops.cast(self.count, self.dtype))


class MeanMetricWrapper(Mean):
    def __init__(self, fn: Any, name: str | None = None, dtype: Any = None, **kwargs: Any) -> None:
        super().__init__(name, dtype)
        self._function, self._options = fn, kwargs

    def update_state(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> None:  # type: ignore[override]
        super().update_state(self._function(y_true, y_pred, **self._options), sample_weight)


class RootMeanSquaredError(MeanMetricWrapper):
    def __init__(self, name: str = "root_mean_squared_error", dtype: Any = None) -> None:
        super().__init__(self._squares, name, dtype)

    def _squares(self, y_true: Any, y_pred: Any) -> Any:
        y_true, y_pred = losses._aligned(y_true, as_tensor(y_pred, self.dtype))
        return tf.square(y_pred - y_true)

    def result(self) -> Any:
        return tf.sqrt(super().result())


def accuracy(y_true: Any, y_pred: Any) -> Any:
    return tf.cast(tf.equal(*losses._aligned(y_true, y_pred)), FLOATX)


def binary_accuracy(y_true: Any, y_pred: Any, threshold: float = 0.5) -> Any:
    y_true = as_tensor(y_true)
    return accuracy(y_true, tf.cast(ops.greater(y_pred, threshold), y_true.dtype))


def sparse_categorical_accuracy(y_true: Any, y_pred: Any) -> Any:
    y_true, y_pred = losses._pair(y_true, y_pred)
    if len(y_true.shape) == len(y_pred.shape) and y_true.shape[-1] == 1:
        y_true = tf.squeeze(y_true, -1)
    return tf.cast(tf.equal(y_true, tf.cast(ops.argmax(y_pred, -1), y_true.dtype)), FLOATX)


def categorical_accuracy(y_true: Any, y_pred: Any) -> Any:
    return sparse_categorical_accuracy(ops.argmax(y_true, -1), y_pred)


def sparse_top_k_categorical_accuracy(y_true: Any, y_pred: Any, k: int = 5) -> Any:
    """A class that ties with the k-th counts as among the first k."""
    y_pred = as_tensor(y_pred)
    labels = tf.reshape(ops.cast(y_true, "int32"), tf.shape(y_pred)[:-1])
    own = tf.gather(y_pred, labels[..., None], batch_dims=len(labels.shape))
    return tf.cast(ops.sum(y_pred > own, -1) < k, FLOATX)


def top_k_categorical_accuracy(y_true: Any, y_pred: Any, k: int = 5) -> Any:
    return sparse_top_k_categorical_accuracy(ops.argmax(y_true, -1), y_pred, k)


def _mean_of(name: str, function: Callable[..., Any], options: str = "", leading: str = "") -> Any:
    names = f"{leading} name dtype {options}".split()

    def initialize(self: Any, *args: Any, **kwargs: Any) -> None:
        given = {"name": function.__name__, **losses._named_arguments(name, names, args, kwargs)}
        MeanMetricWrapper.__init__(self, function, **given)

    return type(name, (MeanMetricWrapper,), {"__init__": initialize, "__lacks__": " ".join(names)})


Accuracy = _mean_of("Accuracy", accuracy)
BinaryAccuracy = _mean_of("BinaryAccuracy", binary_accuracy, "threshold")
CategoricalAccuracy = _mean_of("CategoricalAccuracy", categorical_accuracy)
SparseCategoricalAccuracy = _mean_of("SparseCategoricalAccuracy", sparse_categorical_accuracy)
TopKCategoricalAccuracy = _mean_of(
    "TopKCategoricalAccuracy", top_k_categorical_accuracy, leading="k"
)
SparseTopKCategoricalAccuracy = _mean_of(
    "SparseTopKCategoricalAccuracy", sparse_top_k_categorical_accuracy, leading="k"
)
MeanSquaredError = _mean_of("MeanSquaredError", mean_squared_error)
MeanAbsoluteError = _mean_of("MeanAbsoluteError", mean_absolute_error)
BinaryCrossentropy = _mean_of(
    "BinaryCrossentropy", binary_crossentropy, "from_logits label_smoothing"
)
CategoricalCrossentropy = _mean_of(
    "CategoricalCrossentropy", categorical_crossentropy, "from_logits label_smoothing axis"
)
SparseCategoricalCrossentropy = _mean_of(
    "SparseCategoricalCrossentropy",
    sparse_categorical_crossentropy,
    "from_logits ignore_class axis",
)


class _HitRate(Metric):
    """True positives, as a share of themselves and one kind of mistake."""

    __lacks__ = "class_id init_thresholds top_k"
    _mistakes_name: str

    def __init__(
        self,
        thresholds: Any = None,
        top_k: Any = None,
        class_id: Any = None,
        name: Any = None,
        dtype: Any = None,
    ) -> None:
        super().__init__(dtype, name)
        is_many = isinstance(thresholds, (list, tuple))
        refuse_options(self, thresholds=is_many, top_k=top_k, class_id=class_id is not None)
        self.thresholds = [0.5 if thresholds is None else thresholds]
        for counted in ("true_positives", self._mistakes_name):
            setattr(self, counted, self.add_variable((1,), "zeros", name=counted))

    def update_state(self, y_true: Any, y_pred: Any, sample_weight: Any = None) -> None:
        y_true, y_pred = losses._aligned(y_true, as_tensor(y_pred, FLOATX))
        actual, predicted = tf.cast(y_true, tf.bool), y_pred > self.thresholds[0]
        mistaken = (predicted if self._mistakes_name == "false_positives" else actual) & (
            actual ^ predicted
        )
        weights = as_tensor(1.0 if sample_weight is None else sample_weight, FLOATX)
        for total, cases in zip(self.variables, (actual & predicted, mistaken)):
            total.assign_add(
                tf.reduce_sum(tf.multiply(*with_same_rank(tf.cast(cases, FLOATX), weights)))
            )

    def result(self) -> Any:
        hits, mistakes = self.variables
        return ops.divide_no_nan(hits, ops.add(hits, mistakes))[0]


class Precision(_HitRate):
    _mistakes_name = "false_positives"


class Recall(_HitRate):
    _mistakes_name = "false_negatives"
