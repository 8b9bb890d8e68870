"""Reductions along axes, and running totals."""

from collections.abc import Callable

from _tracelab import with_fix
from tensorflow._core import (
    SymbolicTensor,
    Tensor,
    TensorShape,
    bool_,
    constant,
    convert_to_tensor,
    export,
    exported,
    int64,
    op_scope,
    raw,
    string,
)
from tensorflow._math.casting import cast


def _every_axis(x: object) -> Tensor:
    shape = getattr(x, "shape", None)
    if isinstance(shape, TensorShape) and shape.rank:
        return constant(list(range(shape.rank)))
    return exported("range")(0, exported("rank")(x))


def _reduce(
    op: Callable[..., Tensor], x: object, axis: object, keepdims: object, name: str | None
) -> Tensor:
    if axis is not None:
        return op(x, axis, keep_dims=bool(keepdims), name=name)
    result = op(x, _every_axis(x), keep_dims=bool(keepdims), name=name)
    if isinstance(result, SymbolicTensor) and not keepdims:
        result.set_shape(())
    return result


@export("reduce_sum", "math.reduce_sum")
def reduce_sum(
    input_tensor: object, axis: object = None, keepdims: object = False, name: str | None = None
) -> Tensor:
    return _reduce(raw.Sum, input_tensor, axis, keepdims, name)


@export("reduce_mean", "math.reduce_mean")
def reduce_mean(
    input_tensor: object, axis: object = None, keepdims: object = False, name: str | None = None
) -> Tensor:
    return _reduce(raw.Mean, input_tensor, axis, keepdims, name)


@export("reduce_prod", "math.reduce_prod")
def reduce_prod(
    input_tensor: object, axis: object = None, keepdims: object = False, name: str | None = None
) -> Tensor:
    return _reduce(raw.Prod, input_tensor, axis, keepdims, name)


@export("reduce_max", "math.reduce_max")
def reduce_max(
    input_tensor: object, axis: object = None, keepdims: object = False, name: str | None = None
) -> Tensor:
    return _reduce(raw.Max, input_tensor, axis, keepdims, name)


@export("reduce_min", "math.reduce_min")
def reduce_min(
    input_tensor: object, axis: object = None, keepdims: object = False, name: str | None = None
) -> Tensor:
    return _reduce(raw.Min, input_tensor, axis, keepdims, name)


@export("reduce_all", "math.reduce_all")
def reduce_all(
    input_tensor: object, axis: object = None, keepdims: object = False, name: str | None = None
) -> Tensor:
    return _reduce(raw.All, input_tensor, axis, keepdims, name)


@export("reduce_any", "math.reduce_any")
def reduce_any(
    input_tensor: object, axis: object = None, keepdims: object = False, name: str | None = None
) -> Tensor:
    return _reduce(raw.Any, input_tensor, axis, keepdims, name)


@export("math.reduce_variance")
def reduce_variance(
    input_tensor: object, axis: object = None, keepdims: object = False, name: str | None = None
) -> Tensor:
    with op_scope(name, "reduce_variance"):
        x = convert_to_tensor(input_tensor)
        means = reduce_mean(x, axis, keepdims=True)
        if x.dtype.is_integer:
            raise with_fix(
                TypeError(f"A variance needs floats, not {x.dtype.name}"),
                "Use tf.cast(..., tf.float32).",
            )
        return reduce_mean(raw.Square(x - means), axis, keepdims)


@export("math.reduce_std")
def reduce_std(
    input_tensor: object, axis: object = None, keepdims: object = False, name: str | None = None
) -> Tensor:
    with op_scope(name, "reduce_std"):
        return raw.Sqrt(reduce_variance(convert_to_tensor(input_tensor), axis, keepdims))


@export("math.reduce_euclidean_norm")
def reduce_euclidean_norm(
    input_tensor: object, axis: object = None, keepdims: object = False, name: str | None = None
) -> Tensor:
    return _reduce(raw.EuclideanNorm, input_tensor, axis, keepdims, name)


@export("reduce_logsumexp", "math.reduce_logsumexp")
def reduce_logsumexp(
    input_tensor: object, axis: object = None, keepdims: object = False, name: str | None = None
) -> Tensor:
    with op_scope(name, "ReduceLogSumExp") as name:
        highest = reduce_max(input_tensor, axis, keepdims=True)
        shift = raw.StopGradient(raw.SelectV2(raw.IsFinite(highest), highest, 0))
        logs = raw.Log(reduce_sum(raw.Exp(raw.Sub(input_tensor, shift)), axis, keepdims))
        if not keepdims:
            shift = raw.Reshape(shift, raw.Shape(logs))
        return raw.AddV2(logs, shift, name=name)


@export("math.count_nonzero")
def count_nonzero(
    input: object,
    axis: object = None,
    keepdims: object = None,
    dtype: object = int64,
    name: str | None = None,
) -> Tensor:
    with op_scope(name, "count_nonzero"):
        x = convert_to_tensor(input, name="input")
        if x.dtype != bool_:
            x = raw.NotEqual(x, constant("" if x.dtype == string else 0, x.dtype, name="zeros"))
        return cast(reduce_sum(cast(x, int64), axis, keepdims), dtype)


@export("math.zero_fraction", "nn.zero_fraction")
def zero_fraction(value: object, name: str | None = None) -> Tensor:
    with op_scope(name, "zero_fraction"):
        value = convert_to_tensor(value, name="value")
        size = raw.Size(value, out_type=int64)
        return cast(size - count_nonzero(value), "float32") / cast(size, "float32")


@export("cumsum", "math.cumsum")
def cumsum(
    x: object,
    axis: object = 0,
    exclusive: bool = False,
    reverse: bool = False,
    name: str | None = None,
) -> Tensor:
    return raw.Cumsum(x, axis, exclusive=exclusive, reverse=reverse, name=name)


@export("math.cumprod")
def cumprod(
    x: object,
    axis: object = 0,
    exclusive: bool = False,
    reverse: bool = False,
    name: str | None = None,
) -> Tensor:
    return raw.Cumprod(x, axis, exclusive=exclusive, reverse=reverse, name=name)
