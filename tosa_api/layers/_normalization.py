"""Normalisation."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import Rounding, axes_of, integers, real
from tosa_api.layers._fixed import headroom, long_sum, look_up, power, shifted
from tosa_api.layers._quantize import in_float32
from tosa_api.layers._rescale import bytes_of
from tosa_api.layers._shapes import (
    check_broadcasts_to,
    converted,
    padded,
    ranked,
    reshaped,
    sliced,
    transposed,
)
from tosa_api.layers._tensor import (
    Quantization,
    QuantizedTensor,
    Tensor,
    floats,
    layer,
    required,
    step_of,
    tensor,
)
from tosa_api.layers._wide import Wide, combine, constant_values, multiply, wide, widen


def _parameter(value: Any, name: str, x: Tensor) -> Any:
    """A tensor that broadcasts to x, or None. A number becomes a tensor."""
    if value is None:
        return None
    found = tensor(np.float32(value) if isinstance(value, int | float) else value, name)
    check_broadcasts_to(found.shape, name, x.shape)
    if isinstance(found, QuantizedTensor) and isinstance(x, QuantizedTensor):
        return found
    return floats(found, name)


def _float_affine(values: Array, gamma: Array | None, beta: Array | None) -> Array:
    for operator, operand in ((tosa.mul, gamma), (tosa.add, beta)):
        if operand is not None:
            values = operator(values, ranked(converted(operand, np.float32), values.ndim))
    return values


def _wide_affine(values: Wide, gamma: Tensor | None, beta: Tensor | None) -> Wide:
    if gamma is not None:
        values = multiply(values, widen(gamma, "gamma"))
    return values if beta is None else combine(tosa.add, values, widen(beta, "beta"))


@layer
def batch_norm(
    x: Tensor,
    /,
    mean: Tensor,
    variance: Tensor,
    gamma: Tensor | float | None = None,
    beta: Tensor | float | None = None,
    *,
    epsilon: float = 1e-5,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """(x - mean) / sqrt(variance + epsilon) * gamma + beta, with constants that broadcast to x.

    A quantised input needs `output`.
    """

    def constant(value: Any, name: str) -> Array:
        return constant_values(_parameter(value, name, x), name)

    spread = constant(variance, "variance") + real(epsilon, "epsilon", least=0)
    if spread.min() <= 0:
        raise ValidationError(f"variance + epsilon must be positive, got {spread.min()}")
    centre = constant(mean, "mean")
    gain = np.asarray(constant(1 if gamma is None else gamma, "gamma") / np.sqrt(spread))
    offset = constant(0 if beta is None else beta, "beta")
    if isinstance(x, QuantizedTensor):
        result = _wide_affine(widen(x), gain, offset - centre * gain)
        return result.to(required(output), rounding_mode)

    def operators(values: Array) -> Array:
        deviations = tosa.sub(values, ranked(centre.astype(np.float32), x.ndim))
        return _float_affine(deviations, gain.astype(np.float32), offset.astype(np.float32))

    return in_float32(x, operators, None)


@layer
def layer_norm(
    x: Tensor,
    /,
    gamma: Tensor | float | None = None,
    beta: Tensor | float | None = None,
    *,
    axis: int | Sequence[int] = -1,
    epsilon: float = 1e-5,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """(x - mean) / sqrt(variance + epsilon) * gamma + beta, with x's own moments over `axis`.

    `gamma` and `beta` broadcast to x. For a quantised input they are quantised or constant
    floats, and `output` is needed.
    """
    axes, epsilon = axes_of(axis, x.ndim), real(epsilon, "epsilon", least=0)
    gain, offset = _parameter(gamma, "gamma", x), _parameter(beta, "beta", x)
    if isinstance(x, QuantizedTensor):
        result = _wide_affine(_standardised(x, axes, epsilon), gain, offset)
        return result.to(required(output), rounding_mode)
    share = 1 / math.prod(x.shape[i] for i in axes)

    def mean(values: Array) -> Array:
        return tosa.mul(functools.reduce(tosa.reduce_sum, axes, values), share)

    def operators(values: Array) -> Array:
        deviations = tosa.sub(values, mean(values))
        variance = mean(tosa.mul(deviations, deviations))
        standard = tosa.mul(deviations, tosa.rsqrt(tosa.add(variance, epsilon)))
        return _float_affine(standard, gain, offset)

    return in_float32(x, operators, None)


@layer
def instance_norm(
    x: Tensor,
    /,
    gamma: Tensor | float | None = None,
    beta: Tensor | float | None = None,
    *,
    epsilon: float = 1e-5,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """`layer_norm` over the axes between the batch and the channels."""
    if x.ndim < 3:
        raise ValidationError(f"x must have rank 3 or more, [N, ..., C], got shape {x.shape}")
    return layer_norm(
        x,
        gamma,
        beta,
        axis=range(1, x.ndim - 1),
        epsilon=epsilon,
        output=output,
        rounding_mode=rounding_mode,
    )


def _standardised(x: QuantizedTensor, axes: Sequence[int], epsilon: float) -> Wide:
    """(x - mean) / sqrt(variance + epsilon), with the axes gathered into rows."""
    order = [i for i in range(x.ndim) if i not in axes] + sorted(axes)
    count = math.prod(x.shape[i] for i in axes)
    moved = transposed(bytes_of(x, "x").codes, order)
    rows = tosa.cast(reshaped(moved, (moved.size // count, count)), np.int32)
    values, step = _standardised_rows(rows, math.sqrt(epsilon) / step_of(x.quantization, "x"))
    values = transposed(reshaped(values, moved.shape), np.argsort(order).tolist())
    return wide(values, step, math.ceil(math.sqrt(count) / step * 1.01))


def _standardised_rows(rows: Array, noise: float) -> tuple[Array, float]:
    """The standardised rows and their step. `noise` is sqrt(epsilon), in steps of the input.

    Each row is first scaled up until its deviations or the noise fill Q30, so that a nearly
    constant row is as precise as any other.
    """
    count = rows.shape[1]
    bits = headroom(count)
    deviations = tosa.sub(tosa.mul(rows, count), tosa.reduce_sum(rows, 1))  # exact, times count
    noise *= count
    room = min(29 - math.frexp(noise)[1], 29) if noise else 29
    if room < 0:
        deviations, noise, room = shifted(deviations, min(-room, 31)), math.ldexp(noise, room), 0
    zeros = tosa.clz(tosa.reduce_max(tosa.abs(deviations), 1))
    gains = tosa.minimum(tosa.sub(zeros, 2), room)
    deviations = tosa.logical_left_shift(deviations, gains)
    floors = np.ldexp(noise, np.arange(room + 1)) ** 2 * count / 2.0 ** (30 + bits)
    squares = long_sum(tosa.mul(deviations, deviations, shift=30), 1)
    least = min(28 - bits, 25)  # only a constant row with no noise has a smaller total
    total = tosa.maximum(tosa.add(squares, look_up(floors, gains)), 1 << least)
    values = tosa.mul(deviations, power(total, -0.5, least), shift=30)
    return values, math.sqrt(count / 2.0 ** (30 + bits + least))


@layer
def lrn(
    x: Tensor,
    /,
    size: int | Sequence[int],
    *,
    axis: int | Sequence[int] = -1,
    alpha: float = 1.0,
    beta: float = 0.5,
    bias: float = 1.0,
    output: Quantization | None = None,
) -> Tensor:
    """Local response normalisation, x / (bias + alpha * sum(x ** 2)) ** beta, in float32.

    The sum spans `size` neighbours along each axis; an even size has one more after than before.
    `output` defaults to the input's quantisation.
    """
    axes = axes_of(axis, x.ndim)
    sizes = integers(size, "size", len(axes), 1)
    alpha, beta, bias = (
        real(alpha, "alpha", least=0),
        real(beta, "beta"),
        real(bias, "bias", least=0),
    )

    def operators(values: Array) -> Array:
        sums = tosa.mul(values, values)
        for along, length in zip(axes, sizes, strict=True):
            sums = _window_sums(sums, along, length)
        # POW needs a finite, positive base.
        base = tosa.clamp(tosa.add(tosa.mul(sums, alpha), bias), 2.0**-126, 2.0**127)
        return tosa.mul(values, tosa.pow(base, -beta))

    return in_float32(x, operators, output)


def _window_sums(x: Array, axis: int, size: int) -> Array:
    before, after = (min(n, x.shape[axis] - 1) for n in ((size - 1) // 2, size // 2))
    margins = padded(x, [(before, after) if i == axis else (0, 0) for i in range(x.ndim)], 0)
    starts = ([at * (i == axis) for i in range(x.ndim)] for at in range(before + after + 1))
    return functools.reduce(tosa.add, (sliced(margins, start, x.shape) for start in starts))
