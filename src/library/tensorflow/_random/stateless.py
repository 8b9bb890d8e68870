"""The random functions whose values depend only on the seed that they are given."""

from collections.abc import Callable
from typing import Any

from _tracelab import unsupported
from tensorflow._core import Tensor, convert_to_tensor, export, float32, int64, op_scope, raw
from tensorflow._random.arguments import drawn_dtype, named_tensors, shape_tensor

# Gives the key, counter and algorithm for drawing a tensor of the given shape.
type Source = Callable[[Any], tuple[Any, Any, int]]

PHILOX = 1
_AUTO_SELECT = 3


def algorithm_number(algorithm: Any) -> int:
    numbers = {"philox": PHILOX, "auto_select": _AUTO_SELECT}
    number: Any = numbers.get(algorithm.lower()) if isinstance(algorithm, str) else algorithm
    if number not in numbers.values():
        unsupported(f"the random algorithm {algorithm!r}")
    return number


def _seeded(seed: Any, algorithm: Any) -> Source:
    number = algorithm_number(algorithm or _AUTO_SELECT)
    return lambda shape: (*raw.StatelessRandomGetKeyCounter(seed), number)


def draw_normal(
    op: Callable[..., Tensor],
    source: Source,
    shape: Any,
    mean: Any,
    stddev: Any,
    dtype: Any,
    scope: str | None,
) -> Tensor:
    sizes = shape_tensor(shape)
    center, spread = named_tensors(dtype, mean=mean, stddev=stddev)
    return raw.AddV2(op(sizes, *source(sizes), dtype=dtype) * spread, center, name=scope)


def draw_uniform(
    source: Source, shape: Any, minval: Any, maxval: Any, dtype: Any, scope: str | None
) -> Tensor:
    dtype = drawn_dtype(dtype, unsigned=minval is None)
    if dtype.is_integer and (minval is None) != (maxval is None):
        raise ValueError("Random integers take both minval and maxval, or None for both")
    sizes = shape_tensor(shape)
    if dtype.is_integer and minval is None:
        return raw.StatelessRandomUniformFullIntV2(sizes, *source(sizes), dtype=dtype, name=scope)
    low, high = named_tensors(dtype, min=minval, max=1 if maxval is None else maxval)
    if dtype.is_integer:
        return raw.StatelessRandomUniformIntV2(sizes, *source(sizes), low, high, name=scope)
    values = raw.StatelessRandomUniformV2(sizes, *source(sizes), dtype=dtype)
    return raw.AddV2(values * (high - low), low, name=scope)


def _normal_function(op: Callable[..., Tensor], default_name: str) -> Callable[..., Tensor]:
    def stateless_normal(
        shape: Any,
        seed: Any,
        mean: Any = 0.0,
        stddev: Any = 1.0,
        dtype: Any = float32,
        name: str | None = None,
        alg: Any = "auto_select",
    ) -> Tensor:
        with op_scope(name, default_name) as scope:
            return draw_normal(op, _seeded(seed, alg), shape, mean, stddev, dtype, scope)

    return stateless_normal


_normal = _normal_function(raw.StatelessRandomNormalV2, "stateless_random_normal")
_truncated_normal = _normal_function(raw.StatelessTruncatedNormalV2, "stateless_truncated_normal")
export("random.stateless_normal")(_normal)
export("random.stateless_truncated_normal")(_truncated_normal)


@export("random.stateless_uniform")
def stateless_uniform(
    shape: Any,
    seed: Any,
    minval: Any = 0,
    maxval: Any = None,
    dtype: Any = float32,
    name: str | None = None,
    alg: Any = "auto_select",
) -> Tensor:
    with op_scope(name, "stateless_random_uniform") as scope:
        return draw_uniform(_seeded(seed, alg), shape, minval, maxval, dtype, scope)


@export("random.stateless_categorical")
def stateless_categorical(
    logits: Any, num_samples: Any, seed: Any, dtype: Any = int64, name: str | None = None
) -> Tensor:
    with op_scope(name, "stateless_categorical"):
        logits = convert_to_tensor(logits, name="logits")
        dtype = drawn_dtype(dtype or int64, floats=False)
        return raw.StatelessMultinomial(logits, num_samples, seed, output_dtype=dtype)


@export("random.experimental.stateless_shuffle")
def stateless_shuffle(
    value: Any, seed: Any, alg: Any = "auto_select", name: str | None = None
) -> Tensor:
    with op_scope(name, "stateless_shuffle"):
        return raw.StatelessShuffle(value, *_seeded(seed, alg)(None))


@export("random.split", "random.experimental.stateless_split")
def split(seed: Any, num: Any = 2, alg: Any = "auto_select") -> Tensor:
    seed = convert_to_tensor(seed)
    return stateless_uniform([num, 2], seed, None, None, seed.dtype, alg=alg)


@export("random.fold_in", "random.experimental.stateless_fold_in")
def fold_in(seed: Any, data: Any, alg: Any = "auto_select") -> Tensor:
    data = convert_to_tensor(data)
    return raw.Pack(
        [stateless_uniform([], seed, None, None, data.dtype, alg=alg), data], name="stack"
    )
