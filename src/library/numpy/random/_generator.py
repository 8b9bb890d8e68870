"""np.random.default_rng."""

from math import prod
from typing import Any

import numpy as np
from _tracelab import unsupported
from numpy._axes import integers
from numpy._native import BitSource
from numpy.random._sampler import Sampler, delivered, shape_for

_WORD = 0xFFFFFFFF
_POOL_SIZE = 4


def _hasher(factor: int, multiplier: int) -> Any:
    def hashed(word: int) -> int:
        nonlocal factor
        word ^= factor
        factor = factor * multiplier & _WORD
        word = word * factor & _WORD
        return word ^ word >> 16

    return hashed


def _spread(seeds: tuple[int, ...]) -> list[int]:
    """Four words of 64 bits, as NumPy's SeedSequence derives them."""
    if min(seeds, default=0) < 0:
        raise ValueError("expected non-negative integer")
    words = [seed >> at & _WORD for seed in seeds for at in range(0, seed.bit_length() or 1, 32)]
    hashed = _hasher(0x43B0D7E5, 0x931E8875)
    pool = [hashed(word) for word in (words + [0] * _POOL_SIZE)[:_POOL_SIZE]]
    for source in range(max(len(words), _POOL_SIZE)):
        for target in range(_POOL_SIZE):
            if source != target:
                added = hashed(pool[source] if source < _POOL_SIZE else words[source])
                mixed = (0xCA01F9DD * pool[target] - 0x4973F715 * added) & _WORD
                pool[target] = mixed ^ mixed >> 16
    halves = list(map(_hasher(0x8B51F9DD, 0x58F38DED), pool * 2))
    return [low | high << 32 for low, high in zip(halves[::2], halves[1::2])]


def _is_single(dtype: Any, out: Any) -> bool:
    if out is not None:
        unsupported("the argument `out` of a NumPy Generator")
    if np.dtype(dtype) not in (np.float32, np.float64):
        raise TypeError(f"Unsupported dtype {np.dtype(dtype)!r} for random floats")
    return np.dtype(dtype) == np.float32


class Generator(Sampler):
    __lacks__ = """beta bit_generator bytes chisquare dirichlet exponential f gamma geometric gumbel
    hypergeometric laplace logistic logseries multinomial multivariate_hypergeometric
    multivariate_normal negative_binomial noncentral_chisquare noncentral_f pareto permuted power
    rayleigh spawn standard_cauchy standard_exponential standard_gamma standard_t triangular vonmises
    wald weibull zipf"""
    _masks = False

    def __init__(self, bit_generator: BitSource) -> None:
        self._source = bit_generator

    def _normals(self, shape: tuple[int, ...], is_single: bool = False) -> Any:
        from numpy.random._ziggurat import EDGES

        return self._source.normals(prod(shape), is_single, EDGES).reshape(shape)

    def _distinct(self, count: int, amount: int, shuffle: bool) -> Any:
        if count > 10000 and amount > count // (50 if shuffle else 20):
            everything = list(range(count))
            self._swap_from_end(everything, max(count - amount, 1), False)
            return everything[count - amount :]
        # Floyd's algorithm.
        chosen: dict[int, None] = {}
        limits = list(range(count - amount, count))
        for limit, drawn in zip(limits, self._up_to(limits, False)):
            chosen[limit if drawn in chosen else drawn] = None
        indices = list(chosen)
        if shuffle:
            self._swap_from_end(indices, 1, False)
        return indices

    def random(self, size: Any = None, dtype: Any = float, out: Any = None) -> Any:
        shape = shape_for(size)
        draws = self._source.floats(prod(shape), _is_single(dtype, out))
        return delivered(draws.reshape(shape), size)

    def standard_normal(self, size: Any = None, dtype: Any = float, out: Any = None) -> Any:
        return delivered(self._normals(shape_for(size), _is_single(dtype, out)), size)

    def integers(
        self,
        low: Any,
        high: Any = None,
        size: Any = None,
        dtype: Any = np.int64,
        endpoint: bool = False,
    ) -> Any:
        draws = self._integers(low, high, size, dtype, endpoint)
        return delivered(draws, size) if dtype is int or dtype is bool else draws

    def choice(
        self,
        a: Any,
        size: Any = None,
        replace: bool = True,
        p: Any = None,
        axis: int = 0,
        shuffle: bool = True,
    ) -> Any:
        return self._choose(a, size, replace, p, axis, shuffle)

    def shuffle(self, x: Any, axis: int = 0) -> None:
        self._shuffle(x, axis)

    def permutation(self, x: Any, axis: int = 0) -> Any:
        return self._permutation(x, axis)


def default_rng(seed: Any = None) -> Generator:
    if isinstance(seed, Generator):
        return seed
    if isinstance(seed, Sampler):
        unsupported("np.random.default_rng of a RandomState")
    seeds = [BitSource.entropy() for _ in range(_POOL_SIZE)] if seed is None else seed
    return Generator(BitSource(_spread(integers(seeds))))
