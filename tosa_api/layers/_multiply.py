"""int32 codes times a ratio of scales, where RESCALE's 31-bit multiplier is too short."""

from __future__ import annotations

import math
from fractions import Fraction

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array

_MIN, _MAX = -(2**31), 2**31 - 1


def nearest_product(values: Array, source: Array, target: Array) -> Array:
    """values * source / target, saturated, from a product that is within 2**-28 of the true one."""
    pairs = np.broadcast(source, target)
    rows = np.array([_constants(Fraction(a) / Fraction(b)) for a, b in pairs], np.int32)
    least, most, whole, upper, doubled, lower = (column.reshape(pairs.shape) for column in rows.T)
    inside = tosa.minimum(tosa.maximum(values, least), most)
    product = tosa.mul(inside, whole)
    if upper.any() or lower.any():
        # MUL without a shift keeps the low 32 bits: twice what the shift by 31 rounds away.
        dropped = tosa.arithmetic_right_shift(tosa.mul(inside, doubled), 2)
        rest = tosa.add(dropped, tosa.mul(inside, lower, shift=32))
        carry = tosa.arithmetic_right_shift(rest, 30, round=True)
        product = tosa.add(product, tosa.add(tosa.mul(inside, upper, shift=31), carry))
    product = tosa.select(tosa.greater(values, most), np.full_like(most, _MAX), product)
    return tosa.select(tosa.greater(least, values), np.full_like(least, _MIN), product)


def _constants(ratio: Fraction) -> tuple[int, ...]:
    """The least and the greatest value whose product fits, and the ratio in words of 31 bits."""
    least, most = max(math.ceil(_MIN / ratio), _MIN), min(math.floor(_MAX / ratio), _MAX)
    if ratio >= 2**31:  # every value but 0 saturates
        return 0, 0, 0, 0, 0, 0
    whole, fraction = divmod(math.floor(ratio * 2**62), 2**62)
    upper, lower = divmod(fraction, 2**31)
    doubled = (2 * upper - _MIN) % 2**32 + _MIN
    return least, most, whole, upper, doubled, lower
