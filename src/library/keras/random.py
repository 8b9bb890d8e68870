"""keras.random: stateless draws, from a seed or from a generator of seeds."""

import random
from typing import Any

import tensorflow as tf
from keras._naming import auto_name, name_scope
from keras._refusals import lacking
from keras._tensors import dtype_name
from keras._variables import Variable

__getattr__ = lacking("keras.random")


def _default_seed() -> int:
    """From Python's generator, which keras.utils.set_random_seed seeds."""
    return random.randint(1, 10**9)


class SeedGenerator:
    _shared: "SeedGenerator | None" = None

    def __init__(self, seed: int | None = None, name: str | None = None) -> None:
        self.name = name or auto_name("SeedGenerator")
        first = _default_seed() if seed is None else seed
        if not isinstance(first, int):
            raise ValueError(f"A seed must be an integer, not {first!r}")
        with name_scope(self.name, self):
            self.state = Variable(
                lambda shape, dtype: tf.constant([first, 0], dtype),
                (2,),
                "int64",
                trainable=False,
                name="seed_generator_state",
            )

    def next(self, ordered: bool = True) -> Any:
        state: Any = self.state
        seed = state.value * 1
        state.assign(
            state + tf.constant([0, 1], tf.int64) if ordered else (state + 1) * 5387 % 933199
        )
        return seed


def _draw_seed(seed: Any) -> Any:
    if isinstance(seed, int):
        pair = tf.cast(tf.convert_to_tensor([seed, 0]), tf.int64)
    elif isinstance(seed, SeedGenerator):
        pair = seed.next()
    elif seed is None:
        SeedGenerator._shared = SeedGenerator._shared or SeedGenerator()
        pair = SeedGenerator._shared.next(ordered=False)
    else:
        raise ValueError(f"A seed must be an integer or a SeedGenerator, not {seed!r}")
    return tf.cast(tf.math.floormod(pair, tf.int32.max - 1), tf.int32)


def normal(
    shape: Any, mean: Any = 0.0, stddev: Any = 1.0, dtype: Any = None, seed: Any = None
) -> Any:
    return tf.random.stateless_normal(shape, _draw_seed(seed), mean, stddev, dtype_name(dtype))


def truncated_normal(
    shape: Any, mean: Any = 0.0, stddev: Any = 1.0, dtype: Any = None, seed: Any = None
) -> Any:
    return tf.random.stateless_truncated_normal(
        shape, _draw_seed(seed), mean, stddev, dtype_name(dtype)
    )


def uniform(
    shape: Any, minval: Any = 0.0, maxval: Any = 1.0, dtype: Any = None, seed: Any = None
) -> Any:
    dtype, seed = dtype_name(dtype), _draw_seed(seed)
    return tf.random.stateless_uniform(
        shape, seed, tf.cast(minval, dtype), tf.cast(maxval, dtype), dtype
    )


def dropout(inputs: Any, rate: float, noise_shape: Any = None, seed: Any = None) -> Any:
    if rate in (0, 1):
        return tf.zeros_like(inputs) if rate else inputs
    seed, sizes = _draw_seed(seed), tf.shape(inputs)
    if noise_shape is not None:
        sizes = [sizes[axis] if size is None else size for axis, size in enumerate(noise_shape)]
    return tf.nn.experimental.stateless_dropout(inputs, rate, seed, noise_shape=sizes)
