"""Between floats and codes, and between codes of different widths."""

from __future__ import annotations

import numpy as np

from tosa_api._typing import Array
from tosa_api.hta import _ranged as ranges
from tosa_api.hta._ranged import Ranged
from tosa_api.hta._tensors import require, type_name


def to_uint8(values: Array | Ranged, low: float, high: float) -> Ranged:
    ranges.check_order(low, high)
    return ranges.adjusted(low, high).holding(_source(values))


def to_int16(values: Array | Ranged, low: float, high: float, least: float) -> Ranged:
    """`least` is the smallest max that the result may have."""
    ranges.check_order(low, high)
    return ranges.symmetric(max(-low, high, least), np.int16).holding(_source(values))


def to_int32(values: Array, low: float, high: float) -> Ranged:
    """The requested range gets 24 bits, which leaves 8 of headroom."""
    ranges.check_order(low, high)
    require(max(-low, high) > 0, "output_min and output_max are both 0, but must differ")
    return ranges.symmetric(256 * max(-low, high), np.int32).holding(values)


def measured(values: Array | Ranged) -> Ranged:
    return ranges.narrowed(_source(values))


def measured_with_values(values: Array) -> tuple[Ranged, Array]:
    result = measured(values)
    return result, result.values


def measured_int16(x: Ranged) -> Ranged:
    """x as int16 in the range of its data, but with a step no finer than its own."""
    return to_int16(x, *extremes(x), least=x.range.step * 2**15)


def extremes(x: Ranged) -> tuple[float, float]:
    return ranges.extremes(x.tensor)


def widened(x: Ranged) -> Ranged:
    """uint8 as int16, multiplied by the largest whole number that fits."""
    x = x.located(ranges.by_ratio)
    zero = x.range.zero + 128
    gain = 32767 // (255 - zero) if zero < 128 else 32768 // zero
    return ranges.symmetric(x.range.step / gain * 2**15, np.int16).holding(x.tensor)


def graph_inputs(
    inputs: list[Array], lows: list[float], highs: list[float], flags: list[int]
) -> list[Ranged]:
    results = []
    for index, (x, low, high, flag) in enumerate(zip(inputs, lows, highs, flags, strict=True)):
        wanted = "float32" if flag else "uint8"
        message = f"inputs[{index}] is {type_name(x)}, but with flag {flag} it must be {wanted}"
        require(type_name(x) == wanted, message)
        names = f"mins[{index}]", f"maxes[{index}]"
        results.append(measured(x) if flag else Ranged(x, low, high).checked(*names))
    return results


def graph_outputs(inputs: list[Ranged]) -> list[tuple[Array, float, float]]:
    return [(x.values, x.low, x.high) for x in inputs]


def _source(values: Array | Ranged) -> ranges.Values:
    return values.tensor if isinstance(values, Ranged) else values
