"""Convolutions and matrix products."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import Rounding, choice, integers, pairs
from tosa_api.layers._bias import checked_bias, integer_bias
from tosa_api.layers._int48 import from_int48
from tosa_api.layers._padding import (
    SCHEMES,
    Padding,
    Padding2d,
    Padding3d,
    Sizes,
    Sizes2d,
    Sizes3d,
    window,
)
from tosa_api.layers._quantize import quantized
from tosa_api.layers._rescale import bytes_of, rescaled, signed
from tosa_api.layers._shapes import broadcast, converted, ranked, reshaped, sliced, swapped, tiled
from tosa_api.layers._tensor import (
    Quantization,
    QuantizedTensor,
    Tensor,
    check_rank,
    coded,
    layer,
    like,
    scales_of,
    step_of,
    tensor,
)


@dataclass(frozen=True)
class _Product:
    """The operands of a convolution, as TOSA takes them."""

    input: Array
    weight: Array
    bias: Array
    input_zp: int = 0
    weight_zp: int = 0
    #: What the sums mean, if they are integers.
    sums: Quantization | None = None

    def run(self, operator: Callable[..., Array], **attributes: Sequence[int]) -> Array:
        zero_points = {"input_zp": self.input_zp, "weight_zp": self.weight_zp}
        return operator(self.input, self.weight, self.bias, **zero_points, **attributes)

    def slide(
        self,
        operator: Callable[..., Array],
        kernel: Sequence[int],
        stride: Sizes,
        padding: Padding,
        dilation: Sizes,
    ) -> Array:
        plan = window(padding, self.input.shape[1:-1], kernel, stride, dilation)
        trimmed, pad = plan.fit(self.input, self.input_zp)
        product = replace(self, input=trimmed)
        return product.run(operator, pad=pad, stride=plan.stride, dilation=plan.dilation)

    def result(
        self,
        sums: Array,
        output: Quantization | None,
        rounding_mode: Rounding,
        shape: Sequence[int] | None = None,
        start: Sequence[int] | None = None,
    ) -> Tensor:
        """The sums in this `shape`, or with `start` that block of them. Channels stay last."""
        size = sums.shape if shape is None else shape

        def arrange(values: Array) -> Array:
            return reshaped(values, size) if start is None else sliced(values, start, size)

        if self.sums is None:
            return arrange(sums)
        if self.input.dtype.itemsize == 2:
            return from_int48(sums, self.sums, output, rounding_mode, size, arrange)
        return rescaled(coded(arrange(sums), self.sums), output or self.sums, rounding_mode)


def _factor(x: QuantizedTensor, name: str) -> QuantizedTensor:
    """An activation, as the int8 or int16 that TOSA multiplies."""
    if x.dtype.itemsize > 2:
        raise ValidationError(
            f"{name} must have int8, uint8 or int16 codes, got {x.dtype}; use requantize"
        )
    return signed(x)


def _product(x: Tensor, weight: Tensor, bias: Tensor | None, outputs: range) -> _Product:
    """`outputs` are the axes of the weight that together count the output channels."""
    sizes = [size if axis in outputs else 1 for axis, size in enumerate(weight.shape)]
    channels = math.prod(sizes)
    bias = None if bias is None else checked_bias(bias, channels)
    if not isinstance(x, QuantizedTensor):
        offsets = np.zeros(channels, x.dtype) if bias is None else like(bias, "bias", x)
        return _Product(x, like(weight, "weight", x), offsets)
    x, weight = _factor(x, "x"), bytes_of(quantized(weight, "weight"), "weight")
    scales = step_of(x.quantization, "x") * scales_of(weight.quantization, weight.ndim)
    if weight.axis is None:
        sums = Quantization(scales.item(), dtype=np.int32)
    elif weight.axis in outputs:
        sums = Quantization(np.broadcast_to(scales, sizes).ravel(), axis=-1, dtype=np.int32)
    else:
        raise ValidationError(
            f"weight has scales along axis {weight.axis}, but they may vary only with the output "
            f"channel, axis {outputs[0]}"
        )
    offsets = integer_bias(bias, sums, channels, wide=x.dtype == np.int16)
    return _Product(x.codes, weight.codes, offsets, x.zero_point, weight.zero_point, sums)


def _dense(x: Tensor, weight: Tensor, bias: Tensor | None, layout: str) -> _Product:
    """For a weight whose first axis is the output channel, and whose last is the input's."""
    weight = tensor(weight, "weight")
    check_rank(weight, "weight", layout)
    if x.shape[-1:] != weight.shape[-1:]:
        raise ValidationError(
            f"weight {weight.shape}, [{layout}], must end with the last size of x {x.shape}"
        )
    return _product(x, weight, bias, range(1))


@layer
def conv2d(
    x: Tensor,
    /,
    weight: Tensor,
    bias: Tensor | None = None,
    *,
    stride: Sizes2d = 1,
    padding: Padding2d = "VALID",
    dilation: Sizes2d = 1,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """Convolve [N, H, W, IC] with a weight [OC, KH, KW, IC], and add a bias [OC].

    A quantised `x` needs a quantised weight, with one scale or one per output channel. Its bias
    is constant floats, or quantised at any scale. Without `output`, the result is the int32 sums.

    An int16 `x` is summed in int48, and its bias may also be `tosa.int48` steps of the sums.
    """
    check_rank(x, "x", "N, H, W, IC")
    product = _dense(x, weight, bias, "OC, KH, KW, IC")
    sums = product.slide(tosa.conv2d, product.weight.shape[1:3], stride, padding, dilation)
    return product.result(sums, output, rounding_mode)


@layer
def conv3d(
    x: Tensor,
    /,
    weight: Tensor,
    bias: Tensor | None = None,
    *,
    stride: Sizes3d = 1,
    padding: Padding3d = "VALID",
    dilation: Sizes3d = 1,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """Convolve [N, D, H, W, IC] with a weight [OC, KD, KH, KW, IC]. Otherwise as `conv2d`."""
    check_rank(x, "x", "N, D, H, W, IC")
    product = _dense(x, weight, bias, "OC, KD, KH, KW, IC")
    sums = product.slide(tosa.conv3d, product.weight.shape[1:4], stride, padding, dilation)
    return product.result(sums, output, rounding_mode)


@layer
def depthwise_conv2d(
    x: Tensor,
    /,
    weight: Tensor,
    bias: Tensor | None = None,
    *,
    stride: Sizes2d = 1,
    padding: Padding2d = "VALID",
    dilation: Sizes2d = 1,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """Convolve each channel of [N, H, W, C] with M filters of its own. Otherwise as `conv2d`.

    The weight is [KH, KW, C, M], or [KH, KW, C * M], which can have a scale per output channel.
    """
    check_rank(x, "x", "N, H, W, C")
    weight, channels = tensor(weight, "weight"), x.shape[3]
    merged = weight.ndim == 3 and weight.shape[2] % channels == 0
    if not merged and (weight.ndim != 4 or weight.shape[2] != channels):
        raise ValidationError(
            f"weight must be [KH, KW, C, M] or [KH, KW, C * M] with C = {channels}, "
            f"got shape {weight.shape}"
        )
    product, kernel = _product(x, weight, bias, range(2, weight.ndim)), weight.shape[:2]
    filters = reshaped(product.weight, (*kernel, channels, math.prod(weight.shape[2:]) // channels))
    product = replace(product, weight=filters)
    sums = product.slide(tosa.depthwise_conv2d, kernel, stride, padding, dilation)
    return product.result(sums, output, rounding_mode)


@layer
def transpose_conv2d(
    x: Tensor,
    /,
    weight: Tensor,
    bias: Tensor | None = None,
    *,
    stride: Sizes2d = 1,
    padding: Padding2d = "VALID",
    size: Sizes2d | None = None,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """The transpose of the `conv2d` with this stride and padding, whose input has this `size`.

    The weight is [OC, KH, KW, IC]. `size`, the result's height and width, defaults to
    input * stride for "SAME", and else to (input - 1) * stride + kernel - padding.
    """
    check_rank(x, "x", "N, H, W, IC")
    product = _dense(x, weight, bias, "OC, KH, KW, IC")
    inputs, kernel = np.array(x.shape[1:3]), np.array(product.weight.shape[1:3])
    strides = np.array(integers(stride, "stride", 2, 1))
    full = (inputs - 1) * strides + kernel
    if size is not None:
        sizes = np.array(integers(size, "size", 2, 1))
    elif isinstance(padding, str):
        sizes = full if choice(padding, "padding", SCHEMES) == "VALID" else inputs * strides
    else:
        sizes = full - np.sum(pairs(padding, "padding", 2), axis=1)
        if sizes.min() < 1:
            raise ValidationError(f"padding {padding} leaves nothing of the result {full.tolist()}")
    amounts = np.array(window(padding, sizes.tolist(), kernel.tolist(), stride).padding)
    if ((sizes + amounts.sum(axis=1) - kernel) // strides + 1 != inputs).any():
        raise ValidationError(f"size {size} does not convolve back to x's {x.shape[1:3]}")
    # TOSA trims less than a kernel from each edge; a SLICE takes the rest.
    wanted = np.stack([-amounts[:, 0], sizes + amounts[:, 0] - full], axis=1)
    out_pad = np.maximum(wanted, 1 - kernel[:, None])
    if (full + out_pad.sum(axis=1)).min() < 1:
        out_pad = np.maximum(wanted, 0)
    sums = product.run(
        tosa.transpose_conv2d, out_pad=out_pad.ravel().tolist(), stride=strides.tolist()
    )
    start = (0, *(out_pad - wanted)[:, 0].tolist(), 0)
    shape = (x.shape[0], *sizes.tolist(), sums.shape[3])
    return product.result(sums, output, rounding_mode, shape, start)


@layer
def fully_connected(
    x: Tensor,
    /,
    weight: Tensor,
    bias: Tensor | None = None,
    *,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """Multiply [..., IC] by a weight [OC, IC], giving [..., OC]. Otherwise as `conv2d`."""
    product = _dense(x, weight, bias, "OC, IC")
    outputs, inputs = product.weight.shape
    rows = math.prod(x.shape[:-1])
    # TOSA 1.0 has no FULLY_CONNECTED. The RESCALE comes straight after the CONV2D, to be fused.
    product = replace(
        product,
        input=reshaped(product.input, (rows, 1, 1, inputs)),
        weight=reshaped(product.weight, (outputs, 1, 1, inputs)),
    )
    sums, shape = product.run(tosa.conv2d), (*x.shape[:-1], outputs)
    if output is None or output.axis is not None or output.dtype.kind == "u":
        return product.result(sums, output, rounding_mode, shape)
    result = quantized(product.result(sums, output, rounding_mode), "x")
    return coded(reshaped(result.codes, shape), output)


@layer
def batch_matmul(
    a: Tensor,
    b: Tensor,
    /,
    *,
    transpose_a: bool = False,
    transpose_b: bool = False,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """Multiply [..., M, K] by [..., K, N], broadcasting the leading axes.

    Without `output`, the result of quantised operands is the int32 sums. If either is int16, they
    are summed in int48.
    """
    if not isinstance(a, QuantizedTensor):
        sums, shape = _matmul(a, like(b, "b", a), transpose_a, transpose_b)
        return converted(reshaped(sums, shape), a.dtype)
    a, b = _factor(a, "a"), _factor(quantized(b, "b"), "b")
    scale = step_of(a.quantization, "a") * step_of(b.quantization, "b")
    exact = Quantization(scale, dtype=np.int32)
    if np.int16 in (a.dtype, b.dtype):
        sums, shape = _matmul(_as_int16(a), _as_int16(b), transpose_a, transpose_b)
        return from_int48(sums, exact, output, rounding_mode, shape, partial(reshaped, shape=shape))
    sums, shape = _matmul(a.codes, b.codes, transpose_a, transpose_b, a.zero_point, b.zero_point)
    return rescaled(coded(reshaped(sums, shape), exact), output or exact, rounding_mode)


def _as_int16(x: QuantizedTensor) -> Array:
    """code - zero_point, since MATMUL pairs int16 only with int16."""
    if x.dtype == np.int16:
        return x.codes
    if isinstance(x.codes, np.ndarray):  # so that constant weights stay constant
        return x.codes.astype(np.int16) - np.int16(x.zero_point)
    return rescaled(x, Quantization(x.scale, dtype=np.int16)).codes


def _matmul(
    a: Array, b: Array, transpose_a: bool, transpose_b: bool, a_zp: int = 0, b_zp: int = 0
) -> tuple[Array, tuple[int, ...]]:
    """MATMUL's result, of rank 3, and the shape that it stands for."""
    for name, operand in (("a", a), ("b", b)):
        if operand.ndim < 2:
            raise ValidationError(f"{name} must have rank 2 or more, got shape {operand.shape}")
    a = swapped(a, -2, -1) if transpose_a else a
    b = swapped(b, -2, -1) if transpose_b else b
    if a.shape[-1] != b.shape[-2]:
        raise ValidationError(f"a has {a.shape[-1]} columns, but b has {b.shape[-2]} rows")
    batch = broadcast(**{"a's batch": a.shape[:-2], "b's batch": b.shape[:-2]})
    shape = (*batch, a.shape[-2], b.shape[-1])
    if math.prod(b.shape[:-2]) == 1:  # one tall product, with no copies of b
        a = reshaped(a, (1, a.size // a.shape[-1], a.shape[-1]))
        b = reshaped(b, (1, *b.shape[-2:]))
    else:
        a, b = _batched(a, batch), _batched(b, batch)
    return tosa.matmul(a, b, A_zp=a_zp, B_zp=b_zp), shape


def _batched(x: Array, batch: Sequence[int]) -> Array:
    matrix = x.shape[-2:]
    return reshaped(
        tiled(ranked(x, len(batch) + 2), (*batch, *matrix)), (math.prod(batch), *matrix)
    )
