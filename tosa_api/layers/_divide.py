"""The exactly rounded quotient of float32 values and a float64 scale, in float32 operators.

A product with the reciprocal only estimates it: it misses the nearest code close to a tie, and by
hundreds in int32. So this is long division. Digits of the quotient and pieces of the scale are
short enough for their products to be exact, and the remainder's sign settles the last half step.
"""

from __future__ import annotations

from collections import defaultdict
from functools import reduce

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.layers._tensor import Quantization, code_range

#: The bits in each piece of the scale, by the codes' size in bytes. A piece times a digit of 9, 16
#: or 13 bits then fits float32's 24 bits exactly.
_PIECE_BITS = {1: 15, 2: 8, 4: 11}
#: The unit and the largest value of each leading digit of an int32 quotient.
_LEADING_DIGITS = ((2.0**21, 2.0**31 - 2.0**21), (2.0**10, 2.0**22))
_LAST_DIGIT_LIMIT = 2**12
#: With scales from 2**-40 to 2**40, no piece or product leaves float32's normal numbers.
_SAFE_EXPONENT = 40


class _Remainder:
    """x, less the scale times each digit so far.

    Products are subtracted in falling order of size, which keeps each difference exact for as long
    as a later product could still change its sign.
    """

    def __init__(self, x: Array, scales: Array, piece_bits: int) -> None:
        self._value = x
        self._pieces = _pieces(scales, piece_bits)
        self._digits = 0
        #: The factors of the products that are still to be subtracted, by their order of size.
        self._owed: defaultdict[int, list[tuple[Array, Array]]] = defaultdict(list)

    def estimate(self) -> Array:
        """The remainder without its smallest products: close enough for choosing the next digit."""
        self._value = _less(self._value, self._owed.pop(self._digits, []))
        return _less(self._value, self._owed.get(self._digits + 1, []))

    def take(self, digit: Array) -> None:
        self._value = _less(self._value, [(digit, self._pieces[0])])
        self._digits += 1
        for order, piece in enumerate(self._pieces[1:], self._digits):
            self._owed[order].append((digit, piece))

    def settled(self) -> Array:
        """A value with exactly the remainder's sign."""
        return reduce(_less, (self._owed[order] for order in sorted(self._owed)), self._value)


def _less(value: Array, products: list[tuple[Array, Array]]) -> Array:
    return reduce(tosa.sub, (tosa.mul(*factors) for factors in products), value)


def _pieces(scales: Array, bits: int) -> list[Array]:
    """Successive runs of each scale's bits, which add up to it."""
    pieces, rest, unit = [], scales, np.ldexp(1.0, np.frexp(scales)[1])
    while rest.any():
        unit = unit / 2**bits
        piece = np.floor(rest / unit) * unit
        pieces.append(_float32(piece))
        rest = rest - piece
    return pieces


def nearest_codes(x: Array, scales: Array, target: Quantization) -> Array:
    """x / scales + zero point, rounded to even and saturated. `target` is signed."""
    fractions, exponents = np.frexp(scales)
    if not target.zero_point and (fractions == 0.5).all():  # the reciprocal is exact
        return tosa.cast(tosa.mul(x, _float32(1 / scales)), target.dtype)
    if np.abs(exponents).max() > _SAFE_EXPONENT:
        x, scales = tosa.mul(x, _float32(2 * fractions / scales)), 2 * fractions
    remainder = _Remainder(x, scales, _PIECE_BITS[target.dtype.itemsize])
    if target.dtype != np.int32:
        low, high = (end - target.zero_point for end in code_range(target.dtype))
        steps = _last_digit(remainder, scales, low, high)
        if target.zero_point:  # exact, since only wholes and halves are left
            steps = tosa.add(steps, float(target.zero_point))
        return tosa.cast(steps, target.dtype)
    digits = [_leading_digit(remainder, scales, *digit) for digit in _LEADING_DIGITS]
    digits.append(_last_digit(remainder, scales, -_LAST_DIGIT_LIMIT, _LAST_DIGIT_LIMIT))
    first, second, last = (tosa.cast(digit, np.int32) for digit in digits)
    return _saturating_sum(first, tosa.add(second, last))


def _leading_digit(remainder: _Remainder, scales: Array, unit: float, limit: float) -> Array:
    # Just under the reciprocal, so that no remainder outgrows x and drops its last bit.
    units = tosa.mul(remainder.estimate(), _float32((1 - 2.0**-21) / (scales * unit)))
    digit = tosa.clamp(tosa.mul(tosa.floor(tosa.add(units, 0.5)), unit), -limit, limit)
    remainder.take(digit)
    return digit


def _last_digit(remainder: _Remainder, scales: Array, low: int, high: int) -> Array:
    """The nearest whole number from `low` to `high`, or at a tie the half itself."""
    steps = tosa.mul(remainder.estimate(), _float32(1 / scales))
    half = tosa.add(tosa.floor(tosa.clamp(steps, float(low), high - 1.0)), 0.5)
    remainder.take(half)
    # A remainder that is not 0 is at least half of the scale's last bit.
    side = tosa.mul(remainder.settled(), _float32(2.0**55 / scales))
    return tosa.add(half, tosa.clamp(side, -0.5, 0.5))


def _saturating_sum(a: Array, b: Array) -> Array:
    low, high = code_range(a.dtype)
    least, most = tosa.sub(low, tosa.minimum(a, 0)), tosa.sub(high, tosa.maximum(a, 0))
    return tosa.add(a, tosa.minimum(tosa.maximum(b, least), most))


def _float32(values: Array) -> Array:
    return np.array(values, np.float32)
