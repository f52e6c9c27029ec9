"""HTA's quantised value, (codes, min, max), and the rules for its ranges."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

import numpy as np

import tosa_api as tosa
from tosa_api import layers
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.hta._tensors import known, require

#: Floats, or codes with their meaning.
Values: TypeAlias = Array | layers.QuantizedTensor

#: The width that a range is given when the data have none.
_NARROWEST = 1e-4
_LARGEST = float(np.finfo(np.float32).max)
_multiplier_shift = functools.lru_cache(1024)(layers.multiplier_shift)
_NAMES = ("min", "max")
_CODES = np.float32(255)

#: Where 0 lies among the codes, from a range's -min and width. nnlib has three ways to work it
#: out in float32. They decide whether 127.5, as in every symmetric range, is code 127 or 128.
Locate: TypeAlias = Callable[[np.float32, np.float32], np.float32]


def by_gain(distance: np.float32, width: np.float32) -> np.float32:
    return distance * (_CODES / width)


def by_ratio(distance: np.float32, width: np.float32) -> np.float32:
    return distance * _CODES / width


def by_step(distance: np.float32, width: np.float32) -> np.float32:
    return distance / step32(width)


def step32(width: np.float32) -> np.float32:
    """nnlib multiplies by 1/255 in two parts, which is not always the rounded quotient."""
    coarse = np.float32(1 / 255)
    return coarse * width + np.float32(1 / 255 - float(coarse)) * width


@functools.lru_cache(1024)
def _nearest(value: float, low: float, high: float, locate: Locate) -> int:
    position = (value - low) * 255 / (high - low)
    with np.errstate(all="ignore"):
        rounded = float(locate(np.float32(value - low), np.float32(high - low)))
    if abs(rounded - position) < 0.01:  # unless float32 overflowed
        position = rounded
    return int(math.copysign(math.floor(abs(position) + 0.5), position)) - 128


@dataclass(frozen=True)
class Range:
    """What the codes of one type mean. As everywhere in this package, int8 stands for uint8."""

    low: float
    high: float
    dtype: np.dtype[np.generic] = np.dtype(np.int8)  # noqa: RUF009
    names: tuple[str, str] = field(default=_NAMES, compare=False)
    locate: Locate = by_gain

    @property
    def step(self) -> float:
        bits = 8 * self.dtype.itemsize
        return (self.high - self.low) / (255 if bits == 8 else 1 << bits)

    @property
    def offset(self) -> int:
        """The code of 0, which lies beyond 8 bits if the range does not hold 0."""
        return self.nearest(0.0) if self.dtype.itemsize == 1 else 0

    @property
    def anchor(self) -> int:
        """The code that is nearest to 0."""
        return min(max(self.offset, -128), 127)

    @property
    def zero(self) -> int:
        """The code of 0. Raises if the range has none.

        nnlib would take `anchor` there, and so misread every value.
        """
        if not -128 <= (offset := self.offset) <= 127:
            raise self.refusal("for this operator, a uint8 range must contain 0")
        return offset

    @property
    def zero_or_above(self) -> int:
        """As `zero`, but a range wholly below 0 is allowed, and gives an offset above 127.

        It is for the operands that nnlib reads correctly with such a range.
        """
        return self.offset if self.high < 0 else self.zero

    def refusal(self, problem: str) -> ValidationError:
        low_name, high_name = self.names
        return ValidationError(f"{low_name} is {self.low} and {high_name} {self.high}: {problem}")

    @property
    def skew(self) -> float:
        """What to add to an `anchored` value to get min + code * step, as a few operators need."""
        return self.low + (self.anchor + 128) * self.step

    def nearest(self, value: float) -> int:
        """The 8-bit code nearest to a finite value, which may lie outside the range."""
        return _nearest(value, self.low, self.high, self.locate)

    def code(self, value: float) -> int:
        """The nearest 8-bit code, saturated."""
        return self.nearest(min(max(value, self.low), self.high))

    @property
    def quantization(self) -> layers.Quantization:
        return layers.Quantization(self.step, self.zero, dtype=self.dtype)

    def of(self, codes: Array) -> Ranged:
        return Ranged(codes, self.low, self.high)

    def holding(self, values: Values) -> Ranged:
        """The nearest codes of floats or of other codes, saturated."""
        if self.offset != self.anchor:
            return self._holding_without_zero(values)
        if isinstance(values, layers.QuantizedTensor):
            return self.of(layers.requantize(values, self.quantization).codes)
        # With the step rounded down, the middle of a range from 0 is code 128, as in nnlib.
        step = self.step
        if self.dtype.itemsize == 1 and Fraction(step) * 255 > self.high - self.low:
            step = math.nextafter(step, 0)
        output = layers.Quantization(step, self.zero, dtype=self.dtype)
        return self.of(layers.quantize(values, output).codes)

    def _holding_without_zero(self, values: Values) -> Ranged:
        if abs(self.offset) >= 2**30:
            raise self.refusal("the range is too narrow for its distance from 0")
        steps = Range(0.0, self.step * 2**32, np.dtype(np.int32)).holding(values).codes
        steps = tosa.minimum(tosa.maximum(steps, -128 - self.offset), 127 - self.offset)
        return self.of(tosa.cast(tosa.add(steps, self.offset), np.int8))


@dataclass(frozen=True, eq=False)
class Ranged:
    codes: Array
    low: float
    high: float
    names: tuple[str, str] = _NAMES
    locate: Locate = by_gain

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.codes.shape)

    @property
    def range(self) -> Range:
        return Range(self.low, self.high, self.codes.dtype, self.names, self.locate)

    @property
    def tensor(self) -> layers.QuantizedTensor:
        span = self.range
        return layers.QuantizedTensor(self.codes, span.step, span.zero)

    @property
    def anchored(self) -> layers.QuantizedTensor:
        """The codes with `anchor` as their zero point.

        If the range does not hold 0, every value is off by the same constant.
        """
        span = self.range
        return layers.QuantizedTensor(self.codes, span.step, span.anchor)

    @property
    def values(self) -> Array:
        return layers.dequantize(self.tensor)

    def with_codes(self, codes: Array) -> Ranged:
        return Ranged(codes, self.low, self.high, self.names, self.locate)

    def located(self, locate: Locate) -> Ranged:
        return Ranged(self.codes, self.low, self.high, self.names, locate)

    def checked(self, low_name: str, high_name: str) -> Ranged:
        named = Ranged(self.codes, self.low, self.high, (low_name, high_name))
        if self.low >= self.high:
            raise named.range.refusal("the min must be below the max")
        return named


#: Reads 8-bit codes as the plain numbers 0 to 255.
RAW = Range(0.0, 255.0)


def _in_float32(low: float, high: float, dtype: type = np.int8) -> Range:
    """Ranges travel as float32, so results are computed for the rounded range."""
    if max(-low, high) <= _LARGEST and np.float32(low) < np.float32(high):
        return Range(float(np.float32(low)), float(np.float32(high)), np.dtype(dtype))
    raise ValidationError(f"the operands' ranges give [{low}, {high}], which float32 cannot hold")


def no_bias(codes: Array) -> Ranged:
    """A bias whose range is 0 to 0, as that of a layer which has none."""
    lowest = -128 if codes.dtype.itemsize == 1 else 0
    return Ranged(np.full(codes.shape, lowest, codes.dtype), 0.0, 2.0**-40)


def symmetric(limit: float, dtype: type) -> Range:
    return _in_float32(-limit, limit, dtype)


def with_step(step: float) -> Range:
    """The range of int32 codes that are `step` apart."""
    return symmetric(step * 2**31, np.int32)


def stretched(low: float, high: float) -> Range:
    """The smallest uint8 range that contains these ends and 0."""
    low, high = min(low, 0.0), max(high, 0.0)
    return _in_float32(low, high if low < high else _NARROWEST)


def adjusted(low: float, high: float) -> Range:
    """As `stretched`, with one end moved out until 0 falls on a code. nnlib does it in float32."""
    span = stretched(low, high)
    least, most = np.float32(span.low), np.float32(span.high)
    one, codes = np.float32(1), np.float32(255)
    with np.errstate(all="ignore"):
        zero = -least * (codes / (most - least))
        below = np.floor(zero)
        fraction = zero - below
        if not 2.0**-14 < fraction < 1 - 2.0**-14:
            return span
        if below > 0 and (below > 253 or (fraction - one) * least >= fraction * most):
            most = least - codes * least / below
        else:
            least = most * (below + one) / (below + one - codes)
    return _in_float32(float(least), float(most))


def check_order(low: float, high: float, name: str = "output") -> None:
    valid = low <= high and low != math.inf and high != -math.inf
    require(valid, f"{name}_min is {low} and {name}_max {high}: the min must be below the max")


@functools.lru_cache(1024)
def requested(low: float, high: float) -> Range | None:
    """The output range that a node fixes, or None if an infinite end leaves it to the data."""
    check_order(low, high)
    require(low < high, f"output_min and output_max are both {low}, but must differ")
    return None if math.isinf(low) or math.isinf(high) else stretched(low, high)


def extremes(values: Values) -> tuple[float, float]:
    """The least and the greatest real value, counting 0 among them."""
    if not isinstance(values, layers.QuantizedTensor):
        reals = known(values, "the output range")
        low, high = float(reals.min()), float(reals.max())
        require(math.isfinite(low + high), "the values are not all finite, so they have no range")
        return min(low, 0.0), max(high, 0.0)
    codes = known(values.codes, "the output range")
    axes = None if values.axis is None else (0, 1, 2)
    ends = np.array([codes.min(axes), codes.max(axes)], np.float64) - values.zero_point
    return extremes(ends * np.array(values.scale))


def narrowed(values: Values, low: float = -math.inf, high: float = math.inf) -> Ranged:
    """Values as uint8 codes of a node's output range, whose infinite ends come from the data."""
    span = requested(low, high)
    if span is None:
        least, most = extremes(values)
        span = adjusted(least if math.isinf(low) else low, most if math.isinf(high) else high)
    return span.holding(values)


def narrowed_sums(sums: Array, steps: float | Array, low: float, high: float) -> Ranged:
    """As `narrowed`, for int32 sums with one step, or with one for each channel.

    A fixed range is kept even if it does not hold 0, since saturating to it is the activation.
    """
    span = requested(low, high)
    without_zero = span is not None and (low > 0 or high < 0)
    # RESCALE takes any int32 only if it shrinks it.
    if span is None or without_zero or not isinstance(steps, float) or steps >= span.step / 4:
        values = layers.QuantizedTensor(sums, steps, axis=None if isinstance(steps, float) else 3)
        if without_zero:
            return Range(low, high, names=("output_min", "output_max")).holding(values)
        return narrowed(values, low, high)
    multiplier, shift = _multiplier_shift(steps / span.step)
    return span.of(tosa.rescale(sums, multiplier, shift, np.int8, output_zp=span.zero))
