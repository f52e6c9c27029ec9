"""Functions of each value. Quantised, all but the clamps and PReLU are a TABLE."""

from __future__ import annotations

import math

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import Rounding, real
from tosa_api.layers._elementwise import matched_operands
from tosa_api.layers._rescale import centred, encode, from_signed, rescaled, signed_form
from tosa_api.layers._shapes import check_broadcasts_to
from tosa_api.layers._tables import Function, lookup
from tosa_api.layers._tensor import (
    Quantization,
    QuantizedTensor,
    Tensor,
    code_range,
    layer,
    required,
    step_of,
)
from tosa_api.layers._wide import combine, multiply, wide, widen


def spanning(low: float, high: float, x: QuantizedTensor) -> Quantization:
    """The customary quantisation, in x's type, of results from `low` up to `high`."""
    first, last = code_range(x.dtype)
    if x.dtype.itemsize > 1:
        return Quantization(max(-low, high) / -first, dtype=x.dtype)
    scale = (high - low) / 256
    return Quantization(scale, min(first - round(low / scale), last), dtype=x.dtype)


def _pointwise(
    x: Tensor,
    operators: Function,
    exact: Function,
    output: Quantization | None,
    rounding_mode: Rounding,
    span: tuple[float, float] | None = None,
) -> Tensor:
    """`operators` computes floats; `exact` fills the table, and has results within `span`."""
    if not isinstance(x, QuantizedTensor):
        return operators(x)
    output = required(output or (span and spanning(*span, x)))
    return lookup(x, exact, output=output, rounding_mode=rounding_mode)


@layer
def exp(
    x: Tensor, /, *, output: Quantization | None = None, rounding_mode: Rounding = "SINGLE_ROUND"
) -> Tensor:
    """e ** x. A quantised input needs `output`."""
    return _pointwise(x, tosa.exp, np.exp, output, rounding_mode)


@layer
def log(
    x: Tensor, /, *, output: Quantization | None = None, rounding_mode: Rounding = "SINGLE_ROUND"
) -> Tensor:
    """The natural logarithm. A quantised input needs `output`; x <= 0 gives its lowest code."""
    return _pointwise(x, tosa.log, lambda v: np.log(np.maximum(v, 0)), output, rounding_mode)


@layer
def rsqrt(
    x: Tensor, /, *, output: Quantization | None = None, rounding_mode: Rounding = "SINGLE_ROUND"
) -> Tensor:
    """1 / sqrt(x). A quantised input needs `output`; x <= 0 gives its highest code."""
    return _pointwise(x, tosa.rsqrt, lambda v: np.maximum(v, 0) ** -0.5, output, rounding_mode)


@layer
def sigmoid(
    x: Tensor, /, *, output: Quantization | None = None, rounding_mode: Rounding = "SINGLE_ROUND"
) -> Tensor:
    """1 / (1 + exp(-x)). `output` defaults to the range from 0 to 1."""
    return _pointwise(
        x, tosa.sigmoid, lambda v: 1 / (1 + np.exp(-v)), output, rounding_mode, (0, 1)
    )


@layer
def tanh(
    x: Tensor, /, *, output: Quantization | None = None, rounding_mode: Rounding = "SINGLE_ROUND"
) -> Tensor:
    """The hyperbolic tangent. `output` defaults to the range from -1 to 1."""
    return _pointwise(x, tosa.tanh, np.tanh, output, rounding_mode, (-1, 1))


@layer
def gelu(
    x: Tensor, /, *, output: Quantization | None = None, rounding_mode: Rounding = "SINGLE_ROUND"
) -> Tensor:
    """x * (1 + erf(x / sqrt(2))) / 2. A quantised input needs `output`."""

    def operators(v: Array) -> Array:
        return tosa.mul(tosa.mul(v, 0.5), tosa.add(tosa.erf(tosa.mul(v, math.sqrt(0.5))), 1.0))

    exact = np.vectorize(lambda v: v * math.erfc(-v * math.sqrt(0.5)) / 2)
    return _pointwise(x, operators, exact, output, rounding_mode)


@layer
def hard_swish(
    x: Tensor, /, *, output: Quantization | None = None, rounding_mode: Rounding = "SINGLE_ROUND"
) -> Tensor:
    """x * clamp(x + 3, 0, 6) / 6. A quantised input needs `output`."""

    def operators(v: Array) -> Array:
        return tosa.mul(v, tosa.mul(tosa.clamp(tosa.add(v, 3.0), 0.0, 6.0), 1 / 6))

    return _pointwise(x, operators, lambda v: v * np.clip(v + 3, 0, 6) / 6, output, rounding_mode)


@layer
def leaky_relu(
    x: Tensor,
    /,
    alpha: float,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """x, or alpha * x where x is negative. `output` defaults to the input's quantisation."""
    slope = real(alpha, "alpha")
    if not isinstance(x, QuantizedTensor):
        return _select_slope(*matched_operands(x, slope, "alpha"))
    return lookup(
        x,
        lambda v: np.where(v < 0, slope * v, v),
        output=output or x.quantization,
        rounding_mode=rounding_mode,
    )


@layer
def prelu(
    x: Tensor,
    /,
    alpha: Tensor,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """`leaky_relu` with a tensor of slopes that broadcasts to x.

    For a quantised input, `alpha` is quantised or constant floats.
    """
    if not isinstance(x, QuantizedTensor):
        values, slopes = matched_operands(x, alpha, "alpha")
        check_broadcasts_to(slopes.shape, "alpha", x.shape)
        return _select_slope(values, slopes)
    factors, whole, steps = widen(alpha, "alpha"), widen(x), centred(x)
    check_broadcasts_to(factors.tensor.shape, "alpha", x.shape)
    above = wide(tosa.maximum(steps, 0), whole.step, whole.bound)
    below = wide(tosa.minimum(steps, 0), whole.step, whole.bound)
    result = combine(tosa.add, above, multiply(below, factors))
    return result.to(output or x.quantization, rounding_mode)


def _select_slope(x: Array, alpha: Array) -> Array:
    return tosa.select(tosa.greater_equal(x, 0.0), x, tosa.mul(x, alpha))


@layer
def clamp(
    x: Tensor,
    /,
    min_val: float,
    max_val: float,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """Limit values to a real range. `output` defaults to the input's quantisation."""
    bounds = np.array(
        [real(min_val, "min_val", finite=False), real(max_val, "max_val", finite=False)]
    )
    if bounds[0] > bounds[1]:
        raise ValidationError(f"max_val {max_val} is below min_val {min_val}")
    if not isinstance(x, QuantizedTensor):
        with np.errstate(over="ignore"):  # a bound beyond the type's range is infinite
            return tosa.clamp(x, *bounds.astype(x.dtype).astype(np.float64).tolist())
    output = output or x.quantization
    step_of(output, "output")
    target = signed_form(output)
    codes, (low, high) = rescaled(x, target, rounding_mode).codes, encode(bounds, target).tolist()
    if target.dtype == np.int32:
        codes = tosa.minimum(tosa.maximum(codes, low), high)
    elif (low, high) != code_range(target.dtype):
        codes = tosa.clamp(codes, low, high)
    return from_signed(codes, output)


@layer
def relu(
    x: Tensor, /, *, output: Quantization | None = None, rounding_mode: Rounding = "SINGLE_ROUND"
) -> Tensor:
    """max(x, 0). `output` defaults to the input's quantisation."""
    return clamp(x, 0, math.inf, output=output, rounding_mode=rounding_mode)
