"""Random numbers. Each method spends the generator's bits as CPython's does, so seeds agree."""

import _random
from _operator import index
from bisect import bisect_right
from collections.abc import Iterable, MutableSequence, Sequence
from itertools import accumulate
from typing import Any

from _math import cos, exp, floor, isfinite, log, sin, sqrt

from _tracelab import unsupported

__lacks__ = """
    SystemRandom betavariate binomialvariate gammavariate paretovariate randbytes vonmisesvariate
    weibullvariate
"""


class Random(_random.Random):
    __lacks__ = "VERSION"
    __lacks__ = __lacks__

    def __init__(self, x: Any = None) -> None:
        self.seed(x)

    def seed(self, a: Any = None, version: int = 2) -> None:
        if isinstance(a, (str, bytes)):
            unsupported("seeding `random` with text", "Seed it with an integer.")
        if a is not None and not isinstance(a, (int, float)):
            raise TypeError("A seed must be None, an int, a float, a str or bytes.")
        super().seed(a)
        self.gauss_next: float | None = None

    def getstate(self) -> tuple[Any, ...]:
        return 3, super().getstate(), self.gauss_next

    def setstate(self, state: tuple[Any, ...]) -> None:
        _, words, self.gauss_next = state
        super().setstate(words)

    def _below(self, limit: int) -> int:
        while (number := self.getrandbits(limit.bit_length())) >= limit:
            pass
        return number

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        if stop is None and step != 1:
            raise TypeError("randrange() takes a step only with a stop")
        first, end = (0, index(start)) if stop is None else (index(start), index(stop))
        step = index(step)
        if step == 0:
            raise ValueError("zero step for randrange()")
        size = -((first - end) // step)
        if size <= 0:
            raise ValueError(f"empty range in randrange({first}, {end})")
        return first + step * self._below(size)

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Sequence[Any]) -> Any:
        if len(seq) == 0:
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._below(len(seq))]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self._below(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(
        self, population: Sequence[Any], k: int, *, counts: Iterable[int] | None = None
    ) -> list[Any]:
        from collections import abc

        if not isinstance(population, abc.Sequence):
            raise TypeError("The population must be a sequence. Sort a set or a dict first.")
        if counts is not None:
            ends = self._running_totals(population, counts)
            return [population[bisect_right(ends, n)] for n in self.sample(range(ends[-1]), k)]
        if not 0 <= k <= len(population):
            raise ValueError("Sample larger than population or is negative")
        return [population[position] for position in self._distinct(len(population), k)]

    def _distinct(self, size: int, count: int) -> list[int]:
        """From a few positions, each draw removes one; from many, a repeat is drawn again."""
        few = 21 if count <= 5 else 21 + 4 ** -floor(-log(count * 3, 4))
        drawn: dict[int, None] = {}
        pool = list(range(size)) if size <= few else None
        while len(drawn) < index(count):
            if pool is None:
                drawn[self._below(size)] = None
            else:
                place = self._below(len(pool))
                drawn[pool[place]] = None
                pool[place] = pool[-1]
                pool.pop()
        return list(drawn)

    @staticmethod
    def _running_totals(population: Sequence[Any], weights: Iterable[Any]) -> list[Any]:
        totals = list(accumulate(weights))
        if len(totals) != len(population):
            raise ValueError("There must be one weight or count for each item of the population.")
        return totals

    def choices(
        self,
        population: Sequence[Any],
        weights: Iterable[float] | None = None,
        *,
        cum_weights: Sequence[float] | None = None,
        k: int = 1,
    ) -> list[Any]:
        size = len(population)
        if weights is not None:
            if cum_weights is not None:
                raise TypeError("Cannot specify both weights and cumulative weights")
            cum_weights = self._running_totals(population, weights)
        if cum_weights is None:
            return [population[floor(self.random() * size)] for _ in range(k)]
        total = cum_weights[-1] + 0.0
        if len(cum_weights) != size or total <= 0 or not isfinite(total):
            raise ValueError("There must be a weight for each item, with a positive, finite total.")
        draws = [self.random() * total for _ in range(k)]
        return [population[bisect_right(cum_weights, draw, 0, size - 1)] for draw in draws]

    def uniform(self, a: float, b: float) -> float:
        return a + (b - a) * self.random()

    def triangular(self, low: float = 0.0, high: float = 1.0, mode: float | None = None) -> float:
        draw = self.random()
        if low == high and mode is not None:
            return low
        peak = 0.5 if mode is None else (mode - low) / (high - low)
        if draw > peak:
            return high + (low - high) * sqrt((1 - draw) * (1 - peak))
        return low + (high - low) * sqrt(draw * peak)

    def expovariate(self, lambd: float = 1.0) -> float:
        return -log(1 - self.random()) / lambd

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Box and Muller's method, which makes two numbers at a time."""
        normal, self.gauss_next = self.gauss_next, None
        if normal is None:
            angle = self.random() * 6.283185307179586
            radius = sqrt(-2 * log(1 - self.random()))
            normal, self.gauss_next = cos(angle) * radius, sin(angle) * radius
        return mu + normal * sigma

    def normalvariate(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        """Kinderman and Monahan's ratio of uniforms."""
        while True:
            across, up = self.random() - 0.5, 1 - self.random()
            normal = 4 * exp(-0.5) / sqrt(2) * across / up
            if normal * normal / 4 <= -log(up):
                return mu + normal * sigma

    def lognormvariate(self, mu: float, sigma: float) -> float:
        return exp(self.normalvariate(mu, sigma))


_shared = Random()
choice = _shared.choice
choices = _shared.choices
expovariate = _shared.expovariate
gauss = _shared.gauss
getrandbits = _shared.getrandbits
getstate = _shared.getstate
lognormvariate = _shared.lognormvariate
normalvariate = _shared.normalvariate
randint = _shared.randint
random = _shared.random
randrange = _shared.randrange
sample = _shared.sample
seed = _shared.seed
setstate = _shared.setstate
shuffle = _shared.shuffle
triangular = _shared.triangular
uniform = _shared.uniform
