"""Cross-entropies, and their kin."""

from typing import Any

from _tracelab import unsupported, with_fix
from tensorflow._core import (
    Tensor,
    convert_to_tensor,
    export,
    exported,
    float16,
    float32,
    op_scope,
    raw,
)
from tensorflow._math.arithmetic import add
from tensorflow._math.casting import cast
from tensorflow._math.reductions import reduce_sum


def _converted(labels: object, logits: object) -> tuple[Tensor, Tensor]:
    if labels is None or logits is None:
        raise ValueError("A cross-entropy needs both labels and logits")
    logits = convert_to_tensor(logits, name="logits")
    return convert_to_tensor(labels, name="labels"), logits


def _alike(labels: object, logits: object) -> tuple[Tensor, Tensor]:
    labels, logits = _converted(labels, logits)
    if not labels.shape.is_compatible_with(logits.shape):
        raise ValueError(f"The labels' shape {labels.shape} is not the logits' {logits.shape}")
    return labels, logits


def _precise(logits: Tensor) -> Tensor:
    return cast(logits, float32) if logits.dtype == float16 else logits


def _as_rows(x: Tensor) -> Tensor:
    rank = exported("rank")(x)
    classes = raw.Slice(exported("shape")(x), [raw.Sub(rank, 1)], [1])
    rows = raw.Reshape(x, exported("concat")([[-1], classes], 0))
    if x.shape.rank:
        rows.set_shape([x.shape[:-1].num_elements(), x.shape[-1]])
    return rows


def _with_axis_last(x: Tensor, axis: int, rank: Tensor) -> Tensor:
    span = exported("range")
    order = exported("concat")([span(axis), span(axis + 1, rank), [axis]], 0)
    return raw.Transpose(x, order, name="transpose")


@export("nn.sigmoid_cross_entropy_with_logits")
def sigmoid_cross_entropy_with_logits(
    labels: object = None, logits: object = None, name: str | None = None
) -> Tensor:
    with op_scope(name, "logistic_loss") as name:
        labels, logits = _alike(labels, logits)
        # Selecting, where relu and abs would do, gives the right gradient at 0.
        zeros = exported("zeros_like")(logits)
        rises = logits >= zeros
        rectified = raw.Select(rises, logits, zeros)
        exponent = raw.Select(rises, -logits, logits)
        return add(rectified - logits * labels, raw.Log1p(raw.Exp(exponent)), name)


@export("nn.weighted_cross_entropy_with_logits")
def weighted_cross_entropy_with_logits(
    labels: object, logits: object, pos_weight: Any, name: str | None = None
) -> Tensor:
    with op_scope(name, "logistic_loss") as name:
        labels, logits = _alike(labels, logits)
        weights = 1 + (pos_weight - 1) * labels
        linear = (1 - labels) * logits
        surprise = raw.Log1p(raw.Exp(-raw.Abs(logits))) + raw.Relu(-logits)
        return add(linear, weights * surprise, name)


@export("nn.softmax_cross_entropy_with_logits")
def softmax_cross_entropy_with_logits(
    labels: object, logits: object, axis: int = -1, name: str | None = None
) -> Tensor:
    with op_scope(name, "softmax_cross_entropy_with_logits") as name:
        labels, logits = _converted(labels, logits)
        scores = _precise(logits)
        targets = cast(labels, scores.dtype)
        rank = exported("rank")(scores)
        if axis != -1:
            axis = axis if axis >= 0 else rank + axis
            scores, targets = (_with_axis_last(x, axis, rank) for x in (scores, targets))
        shape = exported("shape")(scores)
        losses, _ = raw.SoftmaxCrossEntropyWithLogits(
            _as_rows(scores), _as_rows(targets), name=name
        )
        losses = raw.Reshape(losses, raw.Slice(shape, [0], [raw.Sub(rank, 1)]))
        losses.set_shape(scores.shape[:-1])
        return cast(losses, logits.dtype)


@export("nn.sparse_softmax_cross_entropy_with_logits")
def sparse_softmax_cross_entropy_with_logits(
    labels: object, logits: object, name: str | None = None
) -> Tensor:
    with op_scope(name, "SparseSoftmaxCrossEntropyWithLogits"):
        labels, logits = _converted(labels, logits)
        if logits.shape.rank == 0 or not labels.shape.is_compatible_with(logits.shape[:-1]):
            raise with_fix(
                ValueError(f"Labels of shape {labels.shape} do not fit logits of {logits.shape}"),
                "Give one class number for each row of logits, or use "
                "softmax_cross_entropy_with_logits for one-hot labels.",
            )
        scores = _precise(logits)
        shape = exported("shape")(labels)
        if logits.shape.rank == 2:
            losses, _ = raw.SparseSoftmaxCrossEntropyWithLogits(scores, labels, name=name)
        else:
            classes = exported("shape")(scores)[exported("rank")(scores) - 1]
            losses, _ = raw.SparseSoftmaxCrossEntropyWithLogits(
                raw.Reshape(scores, [-1, classes]), raw.Reshape(labels, [-1]), name=name
            )
            losses = raw.Reshape(losses, shape)
        return cast(losses, logits.dtype)


@export("nn.l2_loss")
def l2_loss(t: object, name: str | None = None) -> Tensor:
    return raw.L2Loss(t, name=name)


@export("nn.compute_average_loss")
def compute_average_loss(
    per_example_loss: object, sample_weight: object = None, global_batch_size: object = None
) -> Tensor:
    losses = convert_to_tensor(per_example_loss)
    if sample_weight is not None:
        unsupported("tf.nn.compute_average_loss with sample_weight")
    count = raw.Shape(losses)[0] if global_batch_size is None else global_batch_size
    return raw.DivNoNan(reduce_sum(losses), cast(count, losses.dtype))
