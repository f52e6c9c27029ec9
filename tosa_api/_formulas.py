"""The records of `_generated/formulas.py`, and the functions that its expressions call."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from tosa_api._generated.dtypes import BITS, BLOCK_VALUES, REALS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array

#: An expression of the spec. Its argument maps each name in it to the value for one call.
Formula = Callable[[Any], Any]
_NONE: Mapping[str, Any] = MappingProxyType({})


class Condition(NamedTuple):
    """An ERROR_IF."""

    name: str
    when: Formula
    since: str | None = None
    until: str | None = None


class Accuracy(NamedTuple):
    """One alternative of an entry's `accuracy`."""

    rule: str
    parameters: Mapping[str, Formula] = _NONE
    window: Mapping[str, Formula] = _NONE
    when: Formula | None = None
    since: str | None = None
    until: str | None = None


class Formulas(NamedTuple):
    #: The input and the axis at which each dimension's name binds.
    dimensions: Mapping[str, tuple[int, int]] = _NONE
    lets: Mapping[str, Formula] = _NONE
    #: The shape of each input and output that states one, by name.
    shapes: Mapping[str, Formula] = _NONE
    parts: Mapping[str, tuple[str, ...]] = _NONE
    #: How many leading inputs are broadcast.
    streams: int = 0
    errors: tuple[Condition, ...] = ()
    accuracy: tuple[Accuracy, ...] = ()
    draws: Mapping[str, Callable[[Any, Any], Any]] = _NONE


class Argument:
    """A tensor in an expression: its shape and, once they are asked for, its values in order."""

    def __init__(self, name: str, shape: tuple[int, ...], values: Callable[[], Array]) -> None:
        self.name, self.shape, self.values = name, shape, values

    def __len__(self) -> int:
        return math.prod(self.shape)

    def __iter__(self) -> Iterator[Any]:
        yield from self.values().ravel().tolist()

    def __getitem__(self, index: Any) -> Any:
        return self.values().ravel()[index].tolist()


def rank(tensor: Argument) -> int:
    return len(tensor.shape)


def size(tensor: Argument) -> int:
    return len(tensor)


def prod(values: Iterable[int]) -> int:
    return math.prod(values)


def bits(dtype: DType) -> int:
    return BITS[dtype]


def is_float(dtype: DType) -> bool:
    return dtype in REALS


def is_block_scale(dtype: DType) -> bool:
    return dtype in BLOCK_VALUES


def is_nan(value: float) -> bool:
    return math.isnan(value)


def is_power_of_two(number: int) -> bool:
    return number > 0 and number & (number - 1) == 0


def or_else(value: int, _if_unknown: int) -> int:
    return value


def repeats(tensor: Argument) -> bool:
    return bool((np.diff(np.sort(tensor.values())) == 0).any())
