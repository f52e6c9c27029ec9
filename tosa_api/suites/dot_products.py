"""The six data sets for floating-point sums, from Appendix A of the specification."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.accuracy.floats import format_of

SETS = range(6)
#: With fewer results, the statistical checks mean little.
MIN_DOT_PRODUCTS = 1000
BIAS = 2


def set_data(number: int, count: int) -> Array:
    """The first values of one of the specification's pseudo-random sequences."""
    multiplier = (8 * number + 1) * 0x705A5E75 % 2**32
    powers = np.cumprod(np.full(count, multiplier, np.uint32), dtype=np.uint32)
    states = np.cumsum(powers, dtype=np.uint32) + np.uint32(1)
    sizes = (states & 0x7FFFFFFF).astype(np.float32) / np.float32(0x7FFFFFFF)
    return np.where(states >> 31, -sizes, sizes).astype(np.float64)


def bound(factors: Sequence[DType], result: DType) -> float:
    """B: the largest value of the factors' types whose square the result's type holds."""
    value = math.sqrt(format_of(result).normal_max)
    for form in map(format_of, factors):
        unit = float(form.ulp(np.array(value)))
        value = min(value // unit * unit, form.normal_max)
    return value


def kernel_indices(shape: Sequence[int], window: Sequence[int]) -> Array:
    """Each element's k: its place in a window that is repeated along the last axes."""
    places = np.indices(shape, sparse=True)[len(shape) - len(window) :]
    found = np.zeros(shape, np.int64)
    for place, size in zip(places, window, strict=True):
        found = found * size + place % size
    return found


def data_set(s: int, ks: int, p: int, k: Array, start: int, b: float) -> Array:
    """The specification's tosa_pro_fp_data, for a whole tensor.

    `s` is the data set, `ks` the terms in a sum, `p` the operand (0, 1 or BIAS), `k` each element's
    place in its sum, and `b` the bound B. The elements' indices i count from `start`.
    """

    def drawn(number: int, step: int = 1, first: int = 0) -> Array:
        values = set_data(3 * s + number, step * (start + k.size))
        return values[step * start + first :: step].reshape(k.shape)

    if s == 1:
        scale = b * b / (ks + 1) if p == BIAS else b / math.sqrt(ks + 1)
        return np.asarray(scale * (np.where(drawn(p, 2) < 0, -0.75, 0.75) + drawn(p, 2, 1) / 4))
    if p == BIAS:
        return np.zeros(k.shape)
    if s == 2:
        return np.where(k == 0, 1.0, drawn(p) / math.sqrt(ks))
    if s == 3:
        first = drawn(p, 2)
        return np.where(
            k == 0, np.where(first < 0, -16.0, 16.0), np.exp(2 * first) * drawn(p, 2, 1)
        )
    if s == 5:
        return b / math.sqrt(ks) * drawn(p)
    is_zero = (drawn(0) < 0) != bool(p)
    if s == 0:
        return np.where(is_zero, 0.0, drawn(1))
    others = np.where(is_zero, 0.0, b / math.sqrt(ks) * drawn(1))
    return np.where(k == ks // 2, np.where(is_zero, -0.5, 0.5), others)
