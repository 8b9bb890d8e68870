"""The random functions that give new values each time they run."""

from collections.abc import Callable
from typing import Any

from _tracelab import with_fix
from tensorflow._core import Tensor, convert_to_tensor, export, float32, int64, op_scope, raw
from tensorflow._random.arguments import drawn_dtype, named_tensors, shape_tensor
from tensorflow._random.seeds import seed_attrs


def _normal_function(op: Callable[..., Tensor], default_name: str) -> Callable[..., Tensor]:
    def normal(
        shape: Any,
        mean: Any = 0.0,
        stddev: Any = 1.0,
        dtype: Any = float32,
        seed: int | None = None,
        name: str | None = None,
    ) -> Tensor:
        with op_scope(name, default_name) as scope:
            sizes = shape_tensor(shape)
            center, spread = named_tensors(dtype, mean=mean, stddev=stddev)
            return raw.AddV2(
                op(sizes, dtype=dtype, **seed_attrs(seed)) * spread, center, name=scope
            )

    return normal


export("random.normal")(_normal_function(raw.RandomStandardNormal, "random_normal"))
export("random.truncated_normal")(_normal_function(raw.TruncatedNormal, "truncated_normal"))


@export("random.uniform")
def uniform(
    shape: Any,
    minval: Any = 0,
    maxval: Any = None,
    dtype: Any = float32,
    seed: int | None = None,
    name: str | None = None,
) -> Tensor:
    dtype = drawn_dtype(dtype)
    if maxval is None and dtype.is_integer:
        raise with_fix(ValueError("Random integers need an upper bound"), "Pass maxval=.")
    if maxval is None:
        maxval = 1
    starts_at_zero = isinstance(minval, int) and minval == 0
    is_unit = starts_at_zero and isinstance(maxval, int) and maxval == 1
    with op_scope(name, "random_uniform") as scope:
        sizes = shape_tensor(shape)
        if dtype.is_integer or not is_unit:
            minval, maxval = named_tensors(dtype, min=minval, max=maxval)
        if dtype.is_integer:
            return raw.RandomUniformInt(sizes, minval, maxval, **seed_attrs(seed), name=scope)
        values = raw.RandomUniform(sizes, dtype=dtype, **seed_attrs(seed))
        if starts_at_zero:
            return values if is_unit else raw.Mul(values, maxval)
        return raw.AddV2(values * (maxval - minval), minval, name=scope)


@export("random.shuffle")
def shuffle(value: Any, seed: int | None = None, name: str | None = None) -> Tensor:
    return raw.RandomShuffle(value, **seed_attrs(seed), name=name)


@export("random.categorical")
def categorical(
    logits: Any,
    num_samples: Any,
    dtype: Any = None,
    seed: int | None = None,
    name: str | None = None,
) -> Tensor:
    with op_scope(name, "categorical"):
        logits = convert_to_tensor(logits, name="logits")
        dtype = drawn_dtype(dtype or int64, floats=False)
        return raw.Multinomial(logits, num_samples, output_dtype=dtype, **seed_attrs(seed))


@export("timestamp")
def timestamp(name: str | None = None) -> Tensor:
    return raw.Timestamp(name=name)
