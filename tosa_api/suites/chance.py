"""The random choices of a suite. The public methods are the functions of a spec's `draw`."""

from __future__ import annotations

import math
import random
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

import numpy as np

from tosa_api._generated.dtypes import FLOATS
from tosa_api._generated.enums import DType
from tosa_api.suites import data

T = TypeVar("T")


class Regime(NamedTuple):
    """How large a call's sizes are drawn."""

    largest: int
    most_elements: int
    ranks: range
    #: The sizes of a call are numbered in the order in which they are drawn. Those whose numbers
    #: are in `slots` are not random, but equal `stretched`.
    slots: tuple[int, ...] = ()
    stretched: int = 0


class Chance:
    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed)
        self.arrays = np.random.default_rng(self._random.getrandbits(64))
        self.start(Regime(1, 1, range(1)))

    def start(self, regime: Regime) -> None:
        """Begin another call."""
        self.regime, self.slots = regime, 0

    def between(self, least: int, most: int) -> int:
        if least > most:
            raise ValueError(f"there is no number from {least} to {most}")
        if most - least >> 32:
            return self._random.randint(least, most)
        return least + int(self._random.random() * (most - least + 1))  # a few times quicker

    def one_of(self, *choices: T) -> T:
        return choices[int(self._random.random() * len(choices))]

    def shuffled(self, values: Iterable[T]) -> list[T]:
        values = list(values)
        return self._random.sample(values, len(values))

    def extent(self) -> int:
        """A size. Small ones are the likeliest."""
        return self._or_stretched(int((self.regime.largest + 1) ** self._random.random()))

    def amount(self, least: int) -> int:
        """A stride or a padding."""
        more = self.one_of(0, 0, 1, self.between(0, 3)) if self.regime.largest > 1 else 0
        return self._or_stretched(least + more)

    def _or_stretched(self, size: int) -> int:
        self.slots += 1
        return self.regime.stretched if self.slots - 1 in self.regime.slots else size

    def any_shape(self) -> list[int]:
        shape = [self.extent() for _ in range(self._random.choice(self.regime.ranks))]
        free = [axis for axis, size in enumerate(shape) if size != self.regime.stretched]
        while math.prod(shape) > self.regime.most_elements and any(shape[i] > 1 for i in free):
            axis = self._random.choice(free)
            shape[axis] = (shape[axis] + 1) // 2
        return shape

    def factors(self, number: int, count: int) -> list[int]:
        """Whole numbers with this product."""
        found, prime = [1] * count, 2
        while number > 1 and count:
            prime = prime if prime * prime <= number else number
            if number % prime:
                prime += 1
            else:
                found[self._random.randrange(count)] *= prime
                number //= prime
        return found

    def edge(self, dtype: DType) -> float:
        """A value of the type: often a limit or zero, and never a NaN or a subnormal."""
        if dtype in FLOATS:
            largest = data.largest(dtype)
            return self.one_of(0.0, -largest, largest, *(self.between(-14, 14) / 4 for _ in "123"))
        least, most = data.span_of(dtype)
        return self.one_of(least, most, 0, self.between(least, most), self.between(least, most))
