"""np.random. A seed gives NumPy's own values."""

from math import prod
from operator import index
from typing import Any

import numpy as np
from _tracelab import unsupported
from numpy._native import BitSource
from numpy.random._generator import Generator, default_rng
from numpy.random._sampler import Sampler, delivered, require_non_negative, shape_for

__all__ = ["Generator", "RandomState", "default_rng"]


class RandomState(Sampler):
    __lacks__ = """beta bytes chisquare dirichlet f gamma geometric get_state gumbel hypergeometric
    laplace logistic logseries multinomial multivariate_normal negative_binomial noncentral_chisquare
    noncentral_f pareto power random_integers rayleigh set_state standard_cauchy standard_gamma
    standard_t tomaxint triangular vonmises wald weibull zipf"""
    _masks = True

    def __init__(self, seed: Any = None) -> None:
        self.seed(seed)

    def seed(self, seed: Any = None) -> None:
        if np.ndim(seed):
            unsupported("seeding np.random with a sequence", "Pass one integer.")
        word = BitSource.entropy() if seed is None else index(seed)
        if not 0 <= word < 1 << 32:
            raise ValueError("Seed must be between 0 and 2**32 - 1")
        self._source = BitSource([word])

    def _normals(self, shape: tuple[int, ...]) -> Any:
        return self._source.normals(prod(shape)).reshape(shape)

    def _distinct(self, count: int, amount: int, shuffle: bool) -> Any:
        return self.permutation(count)[:amount]

    def random(self, size: Any = None) -> Any:
        return delivered(self._floats(shape_for(size)), size)

    random_sample = random

    def rand(self, *shape: int) -> Any:
        return self.random(shape or None)

    def standard_normal(self, size: Any = None) -> Any:
        return delivered(self._normals(shape_for(size)), size)

    def randn(self, *shape: int) -> Any:
        return self.standard_normal(shape or None)

    def exponential(self, scale: Any = 1.0, size: Any = None) -> Any:
        scale = require_non_negative("scale", scale)
        return delivered(scale * -np.log(1 - self._floats(shape_for(size, scale))), size)

    def standard_exponential(self, size: Any = None) -> Any:
        return self.exponential(1.0, size)

    def randint(self, low: Any, high: Any = None, size: Any = None, dtype: Any = int) -> Any:
        draws = self._integers(low, high, size, dtype)
        return delivered(draws, size) if dtype is int or dtype is bool else draws

    def choice(self, a: Any, size: Any = None, replace: bool = True, p: Any = None) -> Any:
        if np.ndim(a) > 1:
            raise ValueError("a must be 1-dimensional")
        return self._choose(a, size, replace, p, 0, True)

    def shuffle(self, x: Any) -> None:
        self._shuffle(x, 0)

    def permutation(self, x: Any) -> Any:
        return self._permutation(x, 0)


_shared = RandomState()
globals().update({name: getattr(_shared, name) for name in dir(_shared) if name[0] != "_"})
ranf = sample = _shared.random

__lacks__ = f"""{RandomState.__lacks__} BitGenerator MT19937 PCG64 PCG64DXSM Philox SFC64 SeedSequence
bit_generator get_bit_generator mtrand set_bit_generator"""
