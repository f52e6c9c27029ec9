"""Pooling."""

from __future__ import annotations

import math

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import Rounding
from tosa_api.layers._linear import depthwise_conv2d
from tosa_api.layers._padding import Padding, Padding2d, Sizes, Sizes2d, Window, window
from tosa_api.layers._quantize import in_float32
from tosa_api.layers._rescale import bytes_of, from_signed, on_codes, reach, signed_form
from tosa_api.layers._shapes import padded
from tosa_api.layers._tensor import Quantization, QuantizedTensor, Tensor, check_rank, layer
from tosa_api.layers._wide import Wide, multiply, widen


def _window(
    x: Tensor, kernel: Sizes, stride: Sizes | None, padding: Padding, count_padding: bool = False
) -> Window:
    check_rank(x, "x", "N, H, W, C")
    plan = window(padding, x.shape[1:3], kernel, kernel if stride is None else stride)
    for (before, after), unused, size in zip(plan.padding, plan.unused, plan.kernel, strict=True):
        if max(before, after - unused) >= size and not count_padding:
            raise ValidationError(f"padding {padding} must be smaller than kernel {plan.kernel}")
    return plan


@layer
def max_pool(
    x: Tensor,
    /,
    kernel: Sizes2d,
    *,
    stride: Sizes2d | None = None,
    padding: Padding2d = "VALID",
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """The largest value in each window of [N, H, W, C]. Padding never wins.

    `stride` defaults to the kernel, and `output` to the input's quantisation.
    """
    plan = _window(x, kernel, stride, padding)

    def pool(values: Array) -> Array:
        values, pad = plan.fit(values, 0)
        return tosa.max_pool2d(values, list(plan.kernel), stride=list(plan.stride), pad=pad)

    return on_codes(x, pool, output, rounding_mode)


@layer
def avg_pool(
    x: Tensor,
    /,
    kernel: Sizes2d,
    *,
    stride: Sizes2d | None = None,
    padding: Padding2d = "VALID",
    count_padding: bool = False,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """The mean of each window of [N, H, W, C]. With `count_padding`, padding counts as zeros.

    `stride` defaults to the kernel, and `output` to the input's quantisation.
    """
    plan = _window(x, kernel, stride, padding, count_padding)
    if not isinstance(x, QuantizedTensor):
        return _average(x, plan, count_padding)
    output, x = output or x.quantization, bytes_of(x, "x")
    if output.scale == x.scale and output.dtype.itemsize == 1:
        zero_points = x.zero_point, signed_form(output).zero_point
        return from_signed(_average(x.codes, plan, count_padding, *zero_points), output)
    # AVG_POOL2D rounds to the input's step, which may be many of the output's.
    ones = QuantizedTensor(np.ones((*plan.kernel, x.shape[3]), np.int8), 1.0)
    sums = depthwise_conv2d(x, ones, stride=list(plan.stride), padding=list(plan.padding))
    area = math.prod(plan.kernel)
    shares = widen(1 / (area if count_padding else _counts(plan)))
    return multiply(Wide(sums, area * reach(x.quantization)), shares).to(output, rounding_mode)


@layer
def l2_pool(
    x: Tensor,
    /,
    kernel: Sizes2d,
    *,
    stride: Sizes2d | None = None,
    padding: Padding2d = "VALID",
    count_padding: bool = False,
    output: Quantization | None = None,
) -> Tensor:
    """The root mean square of each window, computed in float32. Otherwise as `avg_pool`."""
    plan = _window(x, kernel, stride, padding, count_padding)

    def pool(values: Array) -> Array:
        mean = _average(tosa.mul(values, values), plan, count_padding)
        return tosa.reciprocal(tosa.rsqrt(mean))

    return in_float32(x, pool, output)


def _average(
    x: Array, plan: Window, count_padding: bool, input_zp: int = 0, output_zp: int = 0
) -> Array:
    if count_padding:
        x = padded(x, [(0, 0), *plan.padding, (0, 0)], input_zp)
        plan = window("VALID", x.shape[1:3], plan.kernel, plan.stride)
    x, pad = plan.fit(x, input_zp)
    return tosa.avg_pool2d(
        x,
        list(plan.kernel),
        stride=list(plan.stride),
        pad=pad,
        input_zp=input_zp,
        output_zp=output_zp,
    )


def _counts(plan: Window) -> Array:
    """How many elements of the input each window holds, as [OH, OW, 1]."""
    counts = []
    for size, kernel, stride, (before, after) in zip(
        plan.size, plan.kernel, plan.stride, plan.padding, strict=True
    ):
        starts = np.arange(-before, size + after - kernel + 1, stride)
        counts.append(np.minimum(starts + kernel, size) - np.maximum(starts, 0))
    return np.outer(counts[0], counts[1])[:, :, None]
