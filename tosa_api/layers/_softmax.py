"""Softmax and its logarithm."""

from __future__ import annotations

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.layers._activation import spanning
from tosa_api.layers._arguments import Rounding, axis_of, real
from tosa_api.layers._fixed import headroom, logarithm, long_sum, look_up, power
from tosa_api.layers._quantize import in_float32
from tosa_api.layers._rescale import bytes_of
from tosa_api.layers._tensor import Quantization, QuantizedTensor, Tensor, layer, step_of
from tosa_api.layers._wide import combine, wide


@layer
def softmax(
    x: Tensor,
    /,
    axis: int = -1,
    *,
    beta: float = 1.0,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """exp(beta * x), divided by its sum along an axis. `output` defaults to the range 0 to 1."""
    axis, beta = axis_of(axis, x.ndim), real(beta, "beta", least=0)

    def operators(values: Array) -> Array:
        terms = tosa.exp(_logits(values, axis, beta))
        return tosa.mul(terms, tosa.reciprocal(tosa.reduce_sum(terms, axis)))

    if not isinstance(x, QuantizedTensor):
        return in_float32(x, operators, None)
    _, terms = _gaps_and_terms(x, axis, beta)
    share = power(long_sum(terms, axis), -1, 30 - headroom(x.shape[axis]))
    result = wide(tosa.mul(terms, share, shift=31), 2.0**-29, 1 << 30)
    return result.to(output or spanning(0, 1, x), rounding_mode)


@layer
def log_softmax(
    x: Tensor,
    /,
    axis: int = -1,
    *,
    beta: float = 1.0,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """The logarithm of `softmax`. `output` defaults to the range from -16 to 0."""
    axis, beta = axis_of(axis, x.ndim), real(beta, "beta", least=0)

    def operators(values: Array) -> Array:
        logits = _logits(values, axis, beta)
        return tosa.sub(logits, tosa.log(tosa.reduce_sum(tosa.exp(logits), axis)))

    if not isinstance(x, QuantizedTensor):
        return in_float32(x, operators, None)
    gaps, terms = _gaps_and_terms(x, axis, beta)
    total = logarithm(long_sum(terms, axis), 30 - headroom(x.shape[axis]))
    step = step_of(x.quantization, "x") * beta
    logits = wide(tosa.negate(gaps), step, 255) if step else wide(tosa.mul(gaps, 0), 1, 0)
    result = combine(tosa.sub, logits, wide(total, 2.0**-24, 1 << 28))
    return result.to(output or spanning(-16, 0, x), rounding_mode)


def _logits(x: Array, axis: int, beta: float) -> Array:
    """(x - its maximum) * beta, which is at most 0, so that the exponentials cannot overflow."""
    logits = tosa.sub(x, tosa.reduce_max(x, axis))
    return logits if beta == 1 else tosa.mul(logits, beta)


def _gaps_and_terms(x: QuantizedTensor, axis: int, beta: float) -> tuple[Array, Array]:
    """How many steps each value is below the largest, and its exponential in Q30."""
    codes = bytes_of(x, "x").codes
    gaps = tosa.sub(tosa.cast(tosa.reduce_max(codes, axis), np.int32), tosa.cast(codes, np.int32))
    exponentials = np.exp(-np.arange(256) * step_of(x.quantization, "x") * beta)
    return gaps, look_up(exponentials * 2.0**30, gaps)
