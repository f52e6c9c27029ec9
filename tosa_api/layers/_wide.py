"""Fixed-point arithmetic in int32, with scales chosen so that no input can overflow it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.layers._arguments import Rounding, reals
from tosa_api.layers._rescale import centred, decode, encode_computed, reach, rescaled
from tosa_api.layers._shapes import ranked
from tosa_api.layers._tensor import Quantization, QuantizedTensor, coded, step_of

# An intermediate's step is chosen so that its largest magnitude is this many steps. RESCALE can
# give results of that size from any scale.
_STEPS = 1 << 28


@dataclass(frozen=True)
class Wide:
    """A tensor with one scale, none of whose codes is more than `bound` from the zero point."""

    tensor: QuantizedTensor
    bound: int

    @property
    def step(self) -> float:
        return step_of(self.tensor.quantization, "x")

    def at(self, step: float) -> Array:
        """The values as int32 multiples of another step."""
        return self.to(Quantization(step, dtype=np.int32), "SINGLE_ROUND").codes

    def to(self, output: Quantization, rounding_mode: Rounding) -> QuantizedTensor:
        return rescaled(self.tensor, output, rounding_mode, bound=self.bound)


def wide(values: Array, step: float, bound: int) -> Wide:
    """int32 multiples of `step`."""
    return Wide(coded(values, Quantization(step, dtype=np.int32)), bound)


def widen(value: Any, name: str = "x") -> Wide:
    """A quantised tensor or float constants, as a Wide. Scales per channel become one scale."""
    if isinstance(value, QuantizedTensor):
        if value.axis is None:
            return Wide(value, reach(value.quantization))
        step = float(np.max(value.scale)) * reach(value.quantization) / _STEPS
        return Wide(rescaled(value, Quantization(step, dtype=np.int32)), _STEPS)
    values = reals(value, name)
    step = float(np.abs(values).max()) / _STEPS
    quantization = Quantization(step or 1.0, dtype=np.int32)
    return Wide(coded(encode_computed(values, quantization), quantization), _STEPS if step else 0)


def constant_values(value: Any, name: str) -> Array:
    """Float constants or constant codes, as float64."""
    if isinstance(value, QuantizedTensor):
        return decode(reals(value.codes, name), value.quantization)
    return reals(value, name)


def combine(operator: Callable[[Array, Array], Array], a: Wide, b: Wide) -> Wide:
    """Apply ADD, SUB, MINIMUM or MAXIMUM at a common scale."""
    step = (a.step * a.bound + b.step * b.bound) / _STEPS or 1.0
    rank = max(a.tensor.ndim, b.tensor.ndim)
    return wide(operator(ranked(a.at(step), rank), ranked(b.at(step), rank)), step, _STEPS + 2)


def multiply(a: Wide, b: Wide) -> Wide:
    bound = a.bound * b.bound
    shift = max(bound.bit_length() - 30, 0)
    rank = max(a.tensor.ndim, b.tensor.ndim)
    first = ranked(centred(a.tensor), rank)
    second = first if a is b else ranked(centred(b.tensor), rank)
    product = tosa.mul(first, second, shift=shift)
    return wide(product, a.step * b.step * 2.0**shift, (bound >> shift) + 1 if bound else 0)
