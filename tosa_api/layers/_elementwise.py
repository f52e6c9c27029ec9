"""Arithmetic on two tensors, which broadcast as in NumPy."""

from __future__ import annotations

import numbers
from collections.abc import Callable

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.layers._arguments import Rounding
from tosa_api.layers._quantize import quantized
from tosa_api.layers._shapes import broadcast, ranked
from tosa_api.layers._tensor import Quantization, QuantizedTensor, Tensor, layer, like, required
from tosa_api.layers._wide import Wide, combine, multiply, widen


def matched_operands(a: Array, b: Tensor | float, name: str = "b") -> tuple[Array, Array]:
    b = like(b, name, a)
    rank = len(broadcast(**{"the input": a.shape, name: b.shape}))
    return ranked(a, rank), ranked(b, rank)


def _wide_operands(a: QuantizedTensor, b: Tensor | float) -> tuple[Wide, Wide]:
    second = widen(b if isinstance(b, numbers.Real) else quantized(b, "b"), "b")
    broadcast(a=a.shape, b=second.tensor.shape)
    return widen(a), second


def _at_common_scale(
    operator: Callable[[Array, Array], Array],
    a: Tensor,
    b: Tensor | float,
    output: Quantization | None,
    rounding_mode: Rounding,
) -> Tensor:
    if isinstance(a, QuantizedTensor):
        return combine(operator, *_wide_operands(a, b)).to(required(output), rounding_mode)
    return operator(*matched_operands(a, b))


@layer
def add(
    a: Tensor,
    b: Tensor | float,
    /,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """a + b. Quantised operands need `output`."""
    return _at_common_scale(tosa.add, a, b, output, rounding_mode)


@layer
def sub(
    a: Tensor,
    b: Tensor | float,
    /,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """a - b. Quantised operands need `output`."""
    return _at_common_scale(tosa.sub, a, b, output, rounding_mode)


@layer
def minimum(
    a: Tensor,
    b: Tensor | float,
    /,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """The smaller of a and b. Quantised operands need `output`."""
    return _at_common_scale(tosa.minimum, a, b, output, rounding_mode)


@layer
def maximum(
    a: Tensor,
    b: Tensor | float,
    /,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """The larger of a and b. Quantised operands need `output`."""
    return _at_common_scale(tosa.maximum, a, b, output, rounding_mode)


@layer
def mul(
    a: Tensor,
    b: Tensor | float,
    /,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """a * b. Quantised operands need `output`."""
    if isinstance(a, QuantizedTensor):
        return multiply(*_wide_operands(a, b)).to(required(output), rounding_mode)
    return tosa.mul(*matched_operands(a, b))


@layer
def squared_difference(
    a: Tensor,
    b: Tensor | float,
    /,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """(a - b) ** 2. Quantised operands need `output`."""
    if isinstance(a, QuantizedTensor):
        steps = combine(tosa.sub, *_wide_operands(a, b))
        return multiply(steps, steps).to(required(output), rounding_mode)
    difference = tosa.sub(*matched_operands(a, b))
    return tosa.mul(difference, difference)
