"""Long sums, and smooth functions of them, in int32."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.polynomial import chebyshev

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.layers._shapes import taken

#: The most elements in one softmax or normalisation.
LONGEST = 1 << 22


def headroom(count: int) -> int:
    """The bits that a sum of `count` values needs beyond theirs."""
    if count > LONGEST:
        raise ValidationError(f"x has {count} elements along axis; quantised, {LONGEST} may be")
    return (count - 1).bit_length()


def shifted(values: Array, bits: int) -> Array:
    """values / 2**bits, rounded."""
    return tosa.arithmetic_right_shift(values, bits, round=True) if bits else values


def long_sum(values: Array, axis: int) -> Array:
    """The sum of values from 0 to 2**30, divided by 2**headroom.

    High and low bits are summed apart, so that many small values still count.
    """
    bits = headroom(values.shape[axis])
    dropped = max(2 * bits - 30, 0)
    high = tosa.arithmetic_right_shift(values, bits)
    low = shifted(tosa.bitwise_and(values, (1 << bits) - 1), dropped)
    return tosa.add(
        tosa.reduce_sum(high, axis), shifted(tosa.reduce_sum(low, axis), bits - dropped)
    )


def look_up(entries: Array, indices: Array) -> Array:
    """Like TABLE, with int32 entries."""
    return taken(np.rint(entries).astype(np.int32), indices, 0)


def power(values: Array, exponent: float, least: int) -> Array:
    """(values / 2**least) ** exponent in Q30, for values >= 2**least and exponent < 0."""
    zeros = tosa.clz(values)
    octaves = np.maximum(31 - np.arange(33) - least, 0)
    factors = look_up(2.0 ** (30 + exponent * octaves), zeros)
    return tosa.mul(_of_mantissa(lambda m: m**exponent, values, zeros), factors, shift=28)


def logarithm(values: Array, least: int) -> Array:
    """ln(values / 2**least) in Q24, for values >= 2**least."""
    zeros = tosa.clz(values)
    whole = look_up((31 - np.arange(33) - least) * np.log(2) * 2.0**24, zeros)
    return tosa.add(whole, shifted(_of_mantissa(np.log, values, zeros), 4))


def _of_mantissa(function: Callable[[Any], Any], values: Array, zeros: Array) -> Array:
    """A smooth function, in Q28 and good to 1e-6, of positive values normalised to [1, 2)."""
    mantissas = tosa.logical_left_shift(values, tosa.sub(zeros, 1))
    position = tosa.sub(mantissas, 3 << 29)  # from -1 to 1 in Q29
    series = chebyshev.chebinterpolate(lambda t: function(1.5 + t / 2), 7)
    *lower, second, first = (round(c * 2.0**28) for c in chebyshev.cheb2poly(series).tolist())
    result = tosa.add(tosa.mul(position, first, shift=29), second)
    for coefficient in reversed(lower):
        result = tosa.add(tosa.mul(result, position, shift=29), coefficient)
    return result
