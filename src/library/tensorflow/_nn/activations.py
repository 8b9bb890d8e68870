"""Activation functions."""

from collections.abc import Callable
from typing import Any

from _tracelab import unsupported
from tensorflow._core import Tensor, convert_to_tensor, export, exported, float32, op_scope, raw
from tensorflow._math.axes import is_last_axis, known_axis, swapping_order
from tensorflow._math.casting import cast
from tensorflow._math.reductions import reduce_sum


@export("nn.relu")
def relu(features: object, name: str | None = None) -> Tensor:
    return raw.Relu(features, name=name)


@export("nn.relu6")
def relu6(features: object, name: str | None = None) -> Tensor:
    return raw.Relu6(features, name=name)


@export("nn.elu")
def elu(features: object, name: str | None = None) -> Tensor:
    return raw.Elu(features, name=name)


@export("nn.selu")
def selu(features: object, name: str | None = None) -> Tensor:
    return raw.Selu(features, name=name)


@export("nn.softplus", "math.softplus")
def softplus(features: object, name: str | None = None) -> Tensor:
    return raw.Softplus(features, name=name)


@export("nn.softsign", "math.softsign")
def softsign(features: object, name: str | None = None) -> Tensor:
    return raw.Softsign(features, name=name)


@export("nn.leaky_relu")
def leaky_relu(features: object, alpha: Any = 0.2, name: str | None = None) -> Tensor:
    with op_scope(name, "LeakyRelu") as name:
        features = convert_to_tensor(features, name="features")
        if features.dtype.is_integer:
            features = cast(features, float32)
        return raw.LeakyRelu(features, alpha=float(alpha), name=name)


@export("nn.crelu")
def crelu(features: object, axis: int = -1, name: str | None = None) -> Tensor:
    with op_scope(name, "CRelu") as name:
        x = convert_to_tensor(features, name="features")
        return raw.Relu(raw.ConcatV2([x, -x], axis, name=name))


@export("nn.gelu")
def gelu(features: object, approximate: bool = False, name: str | None = None) -> Tensor:
    with op_scope(name, "Gelu"):
        x = convert_to_tensor(features, name="features")
        if not x.dtype.is_floating:
            raise ValueError(f"gelu needs floats, not {x.dtype.name}")
        if not approximate:
            return 0.5 * x * raw.Erfc(-x * cast(0.7071067811865476, x.dtype))
        cubic = cast(0.044715, x.dtype)
        return 0.5 * x * (1.0 + raw.Tanh(0.7978845608028654 * (x + cubic * raw.Pow(x, 3))))


def _swish(x: Tensor, beta: Tensor) -> tuple[Tensor, Callable[[Tensor], tuple[Tensor, Tensor]]]:
    def gradient(upstream: Tensor) -> tuple[Tensor, Tensor]:
        gate = raw.Sigmoid(beta * x)
        slope = gate * (1.0 + beta * x * (1.0 - gate))
        return upstream * slope, reduce_sum(upstream * raw.Square(x) * gate * (1.0 - gate))

    return x * raw.Sigmoid(beta * x), gradient


@export("nn.silu", "nn.swish")
def swish(features: object, beta: object = 1.0) -> Tensor:
    x = convert_to_tensor(features, name="features")
    return exported("custom_gradient")(_swish)(
        x, cast(convert_to_tensor(beta, name="beta"), x.dtype)
    )


def _along_axis(op: Callable[..., Tensor], logits: object, axis: Any, name: str | None) -> Tensor:
    logits = convert_to_tensor(logits)
    if isinstance(axis, float):
        unsupported("a float as the axis of a softmax")
    axis = -1 if axis is None else known_axis(axis)
    if is_last_axis(logits, axis):
        return op(logits, name=name)
    rank = logits.shape.rank
    if rank is None:
        raise TypeError("Softmax along an axis other than -1 needs a tensor of known rank")
    if not -rank <= axis < rank:
        raise exported("errors.InvalidArgumentError")(
            None, None, f"Axis {axis} is out of range: it must be in [{-rank}, {rank})."
        )
    # TensorFlow works the permutations out in the graph, though the rank is known.
    count = exported("rank")(logits)
    axis = axis + count if axis < 0 else axis
    count = exported("rank")(logits)
    axis %= rank

    def swapped(x: Tensor, name: str | None = None) -> Tensor:
        return raw.Transpose(x, swapping_order(axis, raw.Sub(count, 1)), name=name or "transpose")

    result = swapped(op(swapped(logits)), name)
    result.set_shape(logits.shape)
    return result


@export("nn.softmax", "math.softmax")
def softmax(logits: object, axis: object = None, name: str | None = None) -> Tensor:
    return _along_axis(raw.Softmax, logits, axis, name)


@export("nn.log_softmax", "math.log_softmax")
def log_softmax(logits: object, axis: object = None, name: str | None = None) -> Tensor:
    return _along_axis(raw.LogSoftmax, logits, axis, name)
