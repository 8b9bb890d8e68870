"""The distributions that RandomState and Generator draw alike."""

from math import exp, log, prod, sqrt
from typing import Any

import numpy as np
from _tracelab import unsupported
from numpy._axes import integers
from numpy._native import BitSource


def shape_for(size: Any, *parameters: Any) -> tuple[int, ...]:
    """Without a size, there is one draw for each element of the parameters."""
    shapes = [np.shape(parameter) for parameter in parameters]
    if size is None:
        return np.broadcast_shapes(*shapes)
    shape = integers(size)
    if min(shape, default=0) < 0:
        raise ValueError("negative dimensions are not allowed")
    if np.broadcast_shapes(shape, *shapes) != shape:
        raise ValueError(f"the parameters do not broadcast to the size {shape}")
    return shape


def delivered(draws: Any, size: Any) -> Any:
    """A single draw is a Python number."""
    return draws.item() if size is None and not draws.ndim else np.asarray(draws)


def require_non_negative(name: str, value: Any) -> Any:
    value = np.asarray(value, float)
    if np.any(value < 0):
        raise ValueError(f"{name} < 0")
    return value


class Sampler:
    _source: BitSource
    # The legacy functions reject integers under a mask, where a Generator scales them.
    _masks: bool

    def _floats(self, shape: tuple[int, ...]) -> Any:
        return self._source.floats(prod(shape)).reshape(shape)

    def _fraction(self) -> float:
        return self._source.floats(1).item()

    def _normals(self, shape: tuple[int, ...]) -> Any:
        raise NotImplementedError

    def _up_to(self, limits: Any, is_masked: bool) -> list[int]:
        return self._source.integers(np.asarray(limits, np.uint64), 64, is_masked).tolist()

    def _integers(self, low: Any, high: Any, size: Any, dtype: Any, endpoint: bool = False) -> Any:
        dtype = np.dtype(dtype)
        if dtype.kind not in "biu":
            raise TypeError(f"Unsupported dtype {dtype!r} for random integers")
        if high is None:
            low, high = 0, low
        shape = shape_for(size, low, high)
        if not prod(shape):
            return np.zeros(shape, dtype)
        # As Python's integers, since a bound may lie just outside every dtype.
        to_int = np.vectorize(int, [object])
        first, last = to_int(low), np.asarray(to_int(high) - (not endpoint), object)
        is_bool = dtype.kind == "b"
        least, most = (0, 1) if is_bool else (np.iinfo(dtype).min, np.iinfo(dtype).max)
        if np.any(first < least) or np.any(last > most):
            raise ValueError(f"a bound is out of range for {dtype}")
        if np.any(first > last):
            raise ValueError("low > high" if endpoint else "low >= high")
        limits = np.broadcast_to(np.asarray(last - first, np.uint64), shape)
        bits = 1 if is_bool else 8 * dtype.itemsize
        offsets = self._source.integers(limits, bits, self._masks)
        return first.astype(dtype) + offsets.astype(dtype)

    def _weighted(self, count: int, shape: tuple[int, ...], p: Any, replace: bool) -> Any:
        """Indices below `count`, drawn with the probabilities `p`."""
        given = np.asarray(p)
        tolerance = sqrt(np.finfo(given.dtype if given.dtype.kind == "f" else float).eps)
        p = require_non_negative("p", given).copy()
        if p.shape != (count,):
            raise ValueError("'p' must be 1-dimensional, with the same size as 'a'")
        if not abs(p.sum() - 1) <= tolerance:
            raise ValueError("probabilities do not sum to 1")

        def drawn(shape: tuple[int, ...]) -> Any:
            totals = p.cumsum()
            return np.searchsorted(totals / totals[-1], self._floats(shape), "right")

        if replace:
            return drawn(shape)
        if np.count_nonzero(p) < prod(shape):
            raise ValueError("Fewer non-zero entries in p than size")
        found: list[int] = []
        while len(found) < prod(shape):
            p[found] = 0
            found += dict.fromkeys(drawn((prod(shape) - len(found),)).tolist())
        return np.array(found, int).reshape(shape)

    def _distinct(self, count: int, amount: int, shuffle: bool) -> Any:
        raise NotImplementedError

    def _choose(self, a: Any, size: Any, replace: bool, p: Any, axis: int, shuffle: bool) -> Any:
        a, shape = np.asarray(a), shape_for(size)
        if not a.ndim and a.dtype.kind not in "iu":
            raise ValueError("a must be a sequence or an integer")
        count = a.shape[axis] if a.ndim else a.item()
        if count <= 0 and prod(shape):
            raise ValueError("there is nothing to choose from")
        if not replace and prod(shape) > count:
            raise ValueError("Cannot take a larger sample than population when 'replace=False'")
        if p is not None:
            indices = self._weighted(count, shape, p, replace)
        elif replace:
            indices = self._integers(0, count, shape, int)
        else:
            indices = np.asarray(self._distinct(count, prod(shape), shuffle), int).reshape(shape)
        return np.take(a, indices, axis) if a.ndim else delivered(indices, size)

    def _swap_from_end(self, items: Any, stop: int, is_masked: bool) -> None:
        """Fisher and Yates's shuffle, down to the index `stop`."""
        places = range(len(items) - 1, stop - 1, -1)
        for place, other in zip(places, self._up_to(list(places), is_masked)):
            items[place], items[other] = items[other], items[place]

    def _shuffle(self, x: Any, axis: int) -> None:
        if not isinstance(x, np.ndarray):
            self._swap_from_end(x, 1, True)
            return
        order = list(range(len(x.swapaxes(0, axis) if x.ndim else x)))
        self._swap_from_end(order, 1, True)
        x[...] = np.take(x, order, axis)

    def _permutation(self, x: Any, axis: int) -> Any:
        result = np.arange(x) if isinstance(x, (int, np.integer)) else np.array(x)
        self._shuffle(result, axis)
        return result

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        low, high = np.asarray(low, float), np.asarray(high, float)
        if not np.isfinite(high - low).all():
            raise OverflowError("Range exceeds valid bounds")
        span = high - low if self._masks else require_non_negative("high - low", high - low)
        return delivered(low + span * self._floats(shape_for(size, low, high)), size)

    def normal(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        loc, scale = np.asarray(loc, float), require_non_negative("scale", scale)
        return delivered(loc + scale * self._normals(shape_for(size, loc, scale)), size)

    def lognormal(self, mean: Any = 0.0, sigma: Any = 1.0, size: Any = None) -> Any:
        return delivered(np.exp(self.normal(mean, sigma, size)), size)

    def _counts(self, draw: Any, size: Any, *parameters: Any) -> Any:
        shape = shape_for(size, *parameters)
        columns = [np.broadcast_to(parameter, shape).ravel().tolist() for parameter in parameters]
        return delivered(np.array(list(map(draw, *columns)), int).reshape(shape), size)

    def _successes(self, n: int, p: float) -> int:
        if not 0 <= p <= 1 or n < 0:
            raise ValueError("n must be non-negative, and p between 0 and 1")
        if not self._masks and (n == 0 or p == 0):
            return 0
        if p > 0.5:
            return n - self._inverted_binomial(n, 1 - p)
        return self._inverted_binomial(n, p)

    def _inverted_binomial(self, n: int, p: float) -> int:
        if n * p > 30:
            unsupported("NumPy's `binomial` with a mean above 30")
        bound = min(n, n * p + 10 * sqrt(n * p * (1 - p) + 1))
        while True:
            count, chance, rest = 0, exp(n * log(1 - p)), self._fraction()
            while rest > chance and count <= bound:
                count += 1
                rest -= chance
                chance = (n - count + 1) * p * chance / (count * (1 - p))
            if count <= bound:
                return count

    def _arrivals(self, rate: float) -> int:
        if not rate < 10:
            unsupported("NumPy's `poisson` with a rate of 10 or more")
        count, product = 0, self._fraction() if rate else 0
        while product > exp(-rate):
            count += 1
            product *= self._fraction()
        return count

    def binomial(self, n: Any, p: Any, size: Any = None) -> Any:
        return self._counts(self._successes, size, np.asarray(n, int), p)

    def poisson(self, lam: Any = 1.0, size: Any = None) -> Any:
        return self._counts(self._arrivals, size, require_non_negative("lam", lam))
