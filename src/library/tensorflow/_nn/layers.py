"""The steps that layers are made of: biases, embeddings, normalization and dropout."""

from typing import Any

from _tracelab import unsupported
from tensorflow._core import (
    Tensor,
    constant,
    convert_to_tensor,
    export,
    exported,
    float16,
    float32,
    is_tensor,
    op_scope,
    raw,
)
from tensorflow._math.casting import cast
from tensorflow._math.reductions import reduce_mean
from tensorflow._random.seeds import seed_pair


@export("nn.bias_add")
def bias_add(
    value: object, bias: object, data_format: str | None = None, name: str | None = None
) -> Tensor:
    if data_format is None:
        data_format = "NHWC"
    elif data_format.startswith("NC"):
        data_format = "NCHW"
    elif data_format.startswith("N") and data_format.endswith("C"):
        data_format = "NHWC"
    else:
        raise ValueError(f"data_format must be like 'N...C' or 'NC...', not {data_format!r}")
    with op_scope(name, "BiasAdd") as name:
        if name is not None:
            value = convert_to_tensor(value, name="input")
            bias = convert_to_tensor(bias, value.dtype, name="bias")
        return raw.BiasAdd(value, bias, data_format=data_format, name=name)


@export("nn.embedding_lookup")
def embedding_lookup(
    params: Any, ids: object, max_norm: object = None, name: str | None = None
) -> Tensor:
    if isinstance(params, list):
        if len(params) != 1:
            unsupported("tf.nn.embedding_lookup in a list of shards")
        params = params[0]
    with op_scope(name, "embedding_lookup") as name:
        ids = convert_to_tensor(ids, name="ids")
        rows = exported("gather")(params, ids, name=name)
        if max_norm is not None:
            axes = list(range(len(ids.shape), len(rows.shape)))
            rows = exported("clip_by_norm")(rows, max_norm, axes)
        return raw.Identity(rows)


@export("nn.moments")
def moments(
    x: Any, axes: Any, shift: object = None, keepdims: bool = False, name: str | None = None
) -> tuple[Tensor, Tensor]:
    """TensorFlow makes no use of `shift` either."""
    with op_scope(name, "moments"):
        precise = cast(x, float32) if x.dtype == float16 else x
        mean = reduce_mean(precise, axes, keepdims=True, name="mean")
        squares = raw.SquaredDifference(precise, raw.StopGradient(mean))
        variance = reduce_mean(squares, axes, keepdims=True, name="variance")
        if not keepdims:
            mean, variance = (exported("squeeze")(moment, axes) for moment in (mean, variance))
        return cast(mean, x.dtype), cast(variance, x.dtype)


@export("nn.batch_normalization")
def batch_normalization(
    x: Any,
    mean: Any,
    variance: Any,
    offset: Any,
    scale: Any,
    variance_epsilon: Any,
    name: str | None = None,
) -> Tensor:
    with op_scope(name, "batchnorm"):
        factor = raw.Rsqrt(variance + variance_epsilon)
        if scale is not None:
            factor *= scale
        scaled = x * cast(factor, x.dtype)
        return scaled + cast(-mean * factor if offset is None else offset - mean * factor, x.dtype)


def _noise_shape(x: Tensor, given: Any) -> Any:
    if given is None:
        return exported("shape")(x)
    if is_tensor(given) or len(given) != x.shape.rank:
        return given
    return [own if size is None else size for size, own in zip(given, x.shape)]


def _drop(x: object, rate: Any, noise_shape: object, uniform: Any, seed: object) -> Tensor | None:
    """None where the rate is zero, and nothing is drawn."""
    x = convert_to_tensor(x, name="x")
    if not x.dtype.is_floating:
        raise ValueError(f"Dropout needs floats, not {x.dtype.name}")
    if is_tensor(rate):
        if rate.dtype != x.dtype or not rate.shape.is_compatible_with(()):
            raise ValueError(f"A dropout rate must be a scalar of {x.dtype.name}")
        scaled = raw.RealDiv(x, raw.Sub(constant(1, x.dtype), rate))
    elif not 0 <= rate < 1:
        raise ValueError(f"A dropout rate must be in [0, 1), not {rate}")
    elif rate == 0:
        return None
    else:
        scaled = raw.Mul(x, convert_to_tensor(1 / (1 - rate), x.dtype))
    noise = uniform(_noise_shape(x, noise_shape), dtype=x.dtype, seed=seed)
    result = raw.SelectV2(noise >= rate, scaled, constant(0, x.dtype))
    result.set_shape(x.shape)
    return result


@export("nn.dropout")
def dropout(
    x: object,
    rate: Any,
    noise_shape: object = None,
    seed: int | None = None,
    name: str | None = None,
) -> Tensor:
    with op_scope(name, "dropout"):
        result = _drop(x, rate, noise_shape, exported("random.uniform"), seed)
        if result is not None:
            return result
        # Later random values must not depend on the rate.
        seed_pair(seed)
        return convert_to_tensor(x, name="x")


@export("nn.experimental.stateless_dropout")
def stateless_dropout(
    x: object,
    rate: Any,
    seed: object,
    rng_alg: object = None,
    noise_shape: object = None,
    name: str | None = None,
) -> Tensor:
    def uniform(shape: object, **keywords: object) -> Tensor:
        return exported("random.stateless_uniform")(shape, alg=rng_alg or "auto_select", **keywords)

    with op_scope(name, "stateless_dropout"):
        result = _drop(x, rate, noise_shape, uniform, seed)
        return convert_to_tensor(x, name="x") if result is None else result
