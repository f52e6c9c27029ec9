"""Elementwise arithmetic, activations and reductions."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence

import numpy as np

import tosa_api as tosa
from tosa_api import layers
from tosa_api._generated.hta.enums import Padding
from tosa_api._typing import Array
from tosa_api.hta import _ranged as ranges
from tosa_api.hta._ranged import Range, Ranged
from tosa_api.hta._tensors import rank4, require, reshape

Layer = Callable[..., layers.QuantizedTensor]

_UNIT = ranges.stretched(0.0, 1.0)
_TANH = ranges.stretched(-1.0, 128 / 127)
_HIDDEN = ranges.stretched(-1.0, 127 / 128)
_FRACTION = ranges.symmetric(1.0, np.int16)


def _into(span: Range, layer: Layer, *operands: layers.QuantizedTensor) -> Ranged:
    return span.of(layer(*operands, output=span.quantization).codes)


def stepped(*operands: Ranged) -> list[Ranged]:
    """The operands, with the code of 0 found as nnlib's int32 elementwise operators find it."""
    return [one.located(ranges.by_step) for one in operands]


def add_all(inputs: list[Array]) -> Array:
    return functools.reduce(tosa.add, inputs)


def wide_sum(layer: Layer, a: Ranged, b: Ranged) -> Ranged:
    """A step of the coarser operand is 0x7f80 steps of the result."""
    span = ranges.with_step(max(a.range.step, b.range.step) / 0x7F80)
    return _into(span, layer, a.tensor, b.tensor)


def wide_product(a: Ranged, b: Ranged) -> Ranged:
    return _into(
        ranges.with_step(a.range.step * b.range.step / 128), layers.mul, a.tensor, b.tensor
    )


def narrow_sum(layer: Layer, a: Ranged, b: Ranged, low: float, high: float) -> Ranged:
    if span := ranges.requested(low, high):
        return _into(span, layer, a.tensor, b.tensor)
    return ranges.narrowed(wide_sum(layer, a, b).tensor, low, high)


def add_bias(x: Ranged, bias: Ranged) -> Ranged:
    """x + bias in int32, in a symmetric range of 2**17 times the operands' largest magnitude."""
    limit = max(-x.low, x.high, -bias.low, bias.high) * 2**17
    span, given = ranges.symmetric(limit, np.int32), bias.range
    sums = _into(span, layers.add, x.tensor, bias.anchored)
    rest = round((given.anchor - given.zero_or_above) * given.step / span.step)
    return span.of(tosa.add(sums.codes, rest)) if rest else sums


def add_wide_bias(x: Ranged, bias: Ranged) -> Ranged:
    return x.with_codes(tosa.add(x.codes, x.range.holding(bias.tensor).codes))


def larger(a: Ranged, b: Ranged, low: float | None, high: float | None) -> Ranged:
    return _extreme(layers.maximum, a, b, low, max(a.high, b.high) if high is None else high)


def smaller(a: Ranged, b: Ranged, low: float | None, high: float | None) -> Ranged:
    return _extreme(layers.minimum, a, b, low, min(a.high, b.high) if high is None else high)


def _extreme(layer: Layer, a: Ranged, b: Ranged, low: float | None, high: float) -> Ranged:
    low = min(a.low, b.low) if low is None else low
    ranges.check_order(low, high)
    return _into(ranges.stretched(low, high), layer, a.tensor, b.tensor)


def clamp(x: Array, low: float, high: float) -> Array:
    ranges.check_order(low, high, "clamp")
    return tosa.clamp(x, low, high, nan_mode="IGNORE")


def clamp_codes(x: Ranged, low: float, high: float = math.inf) -> Ranged:
    ranges.check_order(low, high, "clamp")
    return x.with_codes(tosa.clamp(x.codes, x.range.code(low), x.range.code(high)))


def _tabled(x: Ranged, function: Callable[[Array], Array], span: Range) -> Ranged:
    skew = x.range.skew
    table = functools.partial(layers.lookup, function=lambda values: function(values + skew))
    return _into(span, table, x.anchored)


def tanh_codes(x: Ranged) -> Ranged:
    return _tabled(x, np.tanh, _TANH)


def sigmoid_codes(x: Ranged) -> Ranged:
    return _tabled(x, lambda values: (1 + np.tanh(values / 2)) / 2, _UNIT)


def softmax(x: Array, beta: float) -> Array:
    return layers.softmax(x if beta >= 0 else tosa.negate(x), beta=abs(beta))


def softmax_codes(x: Ranged, beta: float) -> Ranged:
    return _into(_UNIT, functools.partial(layers.softmax, beta=beta), x.anchored)


def fraction(values: Array) -> Ranged:
    """Floats from -1 to 1, as int16."""
    return _FRACTION.holding(values)


def _gate(gates: Ranged, start: int, cell: Ranged, config: Sequence[int]) -> Array:
    depth = cell.shape[3]
    require(config[:2] == [depth, 0], f"config must start with cell's depth, {depth}, and mode 0")
    fits = 0 <= start <= gates.shape[3] - depth
    require(fits, f"config reads {depth} values from {start}, but gates has {gates.shape[3]}")
    return gates.with_codes(tosa.slice(gates.codes, (0, 0, 0, start), cell.shape)).values


def lstm_cell(config: list[int], gates: Ranged, cell: Ranged) -> Ranged:
    require(not any(config[2::2]), "config must select input 0 for every gate")
    new, take, keep = (_gate(gates, start, cell, config) for start in config[3::2])
    taken = tosa.mul(tosa.tanh(new), tosa.sigmoid(take))
    return cell.range.holding(tosa.add(taken, tosa.mul(tosa.sigmoid(keep), cell.values)))


def lstm_output(config: list[int], gates: Ranged, cell: Ranged) -> Ranged:
    gate = tosa.sigmoid(_gate(gates, config[2], cell, config))
    return _HIDDEN.holding(tosa.mul(gate, tosa.tanh(cell.values)))


def reduce(
    operator: Callable[..., Array],
    x: Array,
    axes: list[int] | None,
    rank: int,
    padding: Padding,
    **options: str,
) -> Array:
    """`axes` count within the last `rank` dimensions. VALID drops those that are reduced."""
    chosen = {0, 1, 2, 3}
    if axes is not None and min(axes) >= 0:
        require(max(axes) < rank, f"axes holds {max(axes)}, but rank is {rank}")
        chosen = {axis + 4 - rank for axis in axes}
    for axis in sorted(chosen, reverse=True):
        x = operator(x, axis, **options) if x.shape[axis] > 1 else x
    if padding is not Padding.VALID:
        return x
    return reshape(x, rank4([size for axis, size in enumerate(x.shape) if axis not in chosen]))


def integer_product(x: Array, axis: int) -> Array:
    """REDUCE_PRODUCT has no integers, so multiply the halves. MUL keeps the low 32 bits."""
    while (size := x.shape[axis]) > 1:
        if size % 2:
            x = layers.pad(x, [(0, int(i == axis)) for i in range(4)], 1)
        x = tosa.mul(*layers.split(x, 2, axis))
    return x
