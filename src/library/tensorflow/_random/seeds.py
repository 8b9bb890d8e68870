"""How the global seed and an op's own become the pair that a random op starts from."""

from typing import Any

from tensorflow._core import (
    Tensor,
    constant,
    convert_to_tensor,
    executing_eagerly,
    export,
    int64,
    op_scope,
    raw,
)
from tensorflow._random import graph_seeds

_LARGEST = 2**31 - 1
_DEFAULT_GLOBAL_SEED = 87654321


class _Eager:
    seed: int | None = None
    op_seeds: Any = None
    """A `random.Random` that seeds the eager ops which have no seed of their own."""


@export("random.set_seed")
def set_seed(seed: Any) -> None:
    seed = None if seed is None else int(seed)
    if not executing_eagerly():
        graph_seeds.set_graph_seed(None if seed is None else seed % _LARGEST)
        return
    from random import Random

    _Eager.seed = seed
    _Eager.op_seeds = Random(seed)
    graph_seeds.restart_random_ops()


def seed_pair(op_seed: Any) -> tuple[int, Any]:
    """Two zeros stand for no seed at all."""
    is_eager = executing_eagerly()
    seed = None if is_eager else graph_seeds.graph_seed()
    if seed is None:
        seed = _Eager.seed
    if op_seed is None:
        if seed is None:
            return 0, 0
        op_seed = _Eager.op_seeds.randint(0, _LARGEST) if is_eager else graph_seeds.next_op_seed()
    pair = (_DEFAULT_GLOBAL_SEED if seed is None else seed) % _LARGEST, op_seed % _LARGEST
    return pair if isinstance(op_seed, Tensor) or any(pair) else (0, _LARGEST)


def seed_attrs(op_seed: Any) -> dict[str, int]:
    return dict(zip(("seed", "seed2"), seed_pair(op_seed)))


def seed_tensors(op_seed: Any) -> list[Tensor]:
    """For a dataset, whose own seed may be a tensor."""
    pair = seed_pair(op_seed)
    seed = convert_to_tensor(pair[0], int64, name="seed")
    if not isinstance(op_seed, Tensor) and not any(pair):
        return [seed, constant(0, int64, name="seed2")]
    with op_scope("seed2") as scope:
        own = convert_to_tensor(pair[1], int64)
        is_unseeded = raw.LogicalAnd(raw.Equal(seed, 0), raw.Equal(own, 0))
        return [seed, raw.SelectV2(is_unseeded, constant(_LARGEST, int64), own, name=scope)]
