"""Convolutions, matrix products and Supernodes. Filters are [height, width, in, out]."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

import numpy as np

import tosa_api as tosa
from tosa_api import layers
from tosa_api._generated.hta.enums import Padding
from tosa_api._typing import Array
from tosa_api.hta import _ranged as ranges
from tosa_api.hta._bodies import convert, windows
from tosa_api.hta._ranged import RAW, Ranged
from tosa_api.hta._tensors import is_traced, known, require, reshape, transpose

#: The input and the filter as a layer takes them, and that layer.
Arranged = tuple[Array, Array, Callable[..., Any]]
Arrange = Callable[[Array, Array, Sequence[int], Padding], Arranged]
_OUTPUTS_FIRST = (3, 0, 1, 2)


def dense(x: Array, filter: Array, stride: Sequence[int], padding: Padding) -> Arranged:
    x, pairs = windows.fitted(x, padding, filter.shape[:2], stride)
    layer = partial(layers.conv2d, stride=list(stride), padding=pairs)
    return x, transpose(filter, _OUTPUTS_FIRST), layer


def depthwise(x: Array, filter: Array, stride: Sequence[int], padding: Padding) -> Arranged:
    x, pairs = windows.fitted(x, padding, filter.shape[:2], stride)
    return x, filter, partial(layers.depthwise_conv2d, stride=list(stride), padding=pairs)


def transposed(x: Array, filter: Array, stride: Sequence[int], padding: Padding) -> Arranged:
    """The result has the smallest size that convolves back to the input's."""
    kernel = filter.shape[:2]
    last = {Padding.VALID: kernel, Padding.NA: stride}.get(padding, (1, 1))
    size = [(n - 1) * step + end for n, step, end in zip(x.shape[1:3], stride, last, strict=True)]
    pairs = [(a, max(b, 0)) for a, b in windows.amounts(padding, size, kernel, stride)]
    layer = partial(layers.transpose_conv2d, stride=list(stride), padding=pairs, size=size)
    return x, transpose(filter, _OUTPUTS_FIRST), layer


def convolve(
    arrange: Arrange, x: Array, filter: Array, stride: Sequence[int], padding: Padding
) -> Array:
    x, weight, layer = arrange(x, filter, stride, padding)
    result: Array = layer(x, weight)
    return result


def accumulate(
    arrange: Arrange, x: Ranged, filter: Ranged, stride: Sequence[int], padding: Padding
) -> Ranged:
    codes, weight, layer = arrange(x.codes, filter.codes, stride, padding)
    pairs = itertools.product(_terms(x.with_codes(codes)), _terms(filter.with_codes(weight)))
    sums = [_times(layer(a, b).codes, m * n) for (a, m), (b, n) in pairs]
    return ranges.with_step(x.range.step * filter.range.step).of(reduce(tosa.add, sums))


def _terms(x: Ranged) -> list[tuple[layers.QuantizedTensor, int]]:
    """Tensors and factors whose products add up to x. TOSA has no zero point beyond the codes."""
    span = x.range
    if span.offset == span.anchor:
        return [(x.tensor, 1)]
    ones = layers.QuantizedTensor(np.ones(x.shape, np.int8), span.step)
    return [(x.anchored, 1), (ones, span.anchor - span.offset)]


def _times(sums: Array, factor: int) -> Array:
    if factor == 1:
        return sums
    fits = is_traced(sums) or int(np.abs(sums).max()) * abs(factor) < 2**31
    require(fits, "the ranges of input and filter are so far from 0 that the sums exceed int32")
    return tosa.mul(sums, factor)


def supernode(
    x: Ranged,
    filter: Ranged,
    stride: Sequence[int],
    padding: Padding,
    bias: Ranged,
    bounds: tuple[float, float],
    scales: list[float] | None = None,
    depthwise: bool = False,
) -> Ranged:
    """A convolution, its bias and the requantisation to uint8 in the range `bounds`.

    It calls TOSA's operators directly: the checks in `layers` would add half to a typical node's
    time.
    """
    inputs, weights = x.range, filter.range
    channels = filter.shape[3] * (filter.shape[2] if depthwise else 1)
    steps: float | Array = inputs.step * weights.step
    if scales is not None:
        valid = len(scales) == channels and min(scales) > 0
        require(valid, f"channel_scales must hold {channels} positive values")
        steps = steps * np.array(scales)
    codes, (rows, columns) = windows.fitted(x.codes, padding, filter.shape[:2], stride)
    sums = (tosa.depthwise_conv2d if depthwise else tosa.conv2d)(
        codes,
        filter.codes if depthwise else transpose(filter.codes, _OUTPUTS_FIRST),
        _in_steps(bias, steps, channels),
        input_zp=inputs.zero,
        weight_zp=weights.zero,
        pad=rows + columns,
        stride=list(stride),
    )
    return ranges.narrowed_sums(sums, steps, *bounds)


def _in_steps(bias: Ranged, steps: float | Array, channels: int) -> Array:
    require(bias.shape[3] == channels, f"bias has {bias.shape[3]} values, but must have {channels}")
    span = bias.range
    codes = bias.codes.astype(np.float64).ravel() - span.zero_or_above
    counts = np.rint(codes * (span.step / steps))
    require(np.abs(counts).max() < 2**31, "bias is too large for int32, in steps of the sums")
    offsets: Array = counts.astype(np.int32)
    return offsets


def batch_norm(x: Ranged, scale: Ranged, bias: Ranged, bounds: tuple[float, float]) -> Ranged:
    """A depthwise 1x1 Supernode."""
    depth = x.shape[3]
    scale = scale.with_codes(np.broadcast_to(scale.codes.reshape(-1, 1), (1, 1, depth, 1)))
    bias = bias.with_codes(np.broadcast_to(bias.codes, (1, 1, 1, depth)))
    return supernode(x, scale, (1, 1), Padding.VALID, bias, bounds, depthwise=True)


def _vector(bias: Ranged) -> layers.QuantizedTensor:
    return bias.with_codes(reshape(bias.codes, bias.shape[3:])).tensor


def _sums(sums: layers.QuantizedTensor) -> Ranged:
    assert isinstance(sums.scale, float)
    return ranges.with_step(sums.scale).of(sums.codes)


def _rows(x: Array, length: int, names: str) -> Array:
    """All of a tensor as one matrix, [1, 1, rows, length]."""
    require(x.size % length == 0, f"{names}: {list(x.shape)} does not make rows of {length}")
    return reshape(x, (1, 1, x.size // length, length))


def matmul(a: Array, b: Array) -> Array:
    """a times b. If a's depth is not b's width, a is first reshaped to rows of that length.

    Each row of a is split if its depth is a multiple of the length; otherwise each whole batch is.
    """
    batch, height, width, depth = a.shape
    length = b.shape[2]
    if depth % length == 0:
        shape = (batch, height, width * depth // length, length)
    else:
        fits = height * width * depth % length == 0
        require(fits, f"a {list(a.shape)} does not make rows of b's width, {length}")
        shape = (batch, 1, height * width * depth // length, length)
    return layers.batch_matmul(reshape(a, shape), b)


def matmul_codes(a: Ranged, b: Ranged) -> Ranged:
    rows = a.with_codes(_rows(a.codes, b.shape[2], "a and b"))
    return _sums(layers.batch_matmul(rows.tensor, b.tensor))


def _connected(x: Ranged, weights: Ranged, bias: Ranged) -> Callable[..., layers.QuantizedTensor]:
    matrix = transpose(reshape(weights.codes, (x.shape[3], weights.shape[3])), (1, 0))
    return partial(
        layers.fully_connected, x.tensor, weights.with_codes(matrix).tensor, _vector(bias)
    )


def fully_connected(
    x: Ranged, weights: Ranged, bias: Ranged, bounds: tuple[float, float]
) -> Ranged:
    rows = _rows(x.codes, math.prod(weights.shape[:3]), "input and weights")
    layer, span = _connected(x.with_codes(rows), weights, bias), ranges.requested(*bounds)
    if span is None:
        return ranges.narrowed(layer(), *bounds)
    return span.of(layer(output=span.quantization).codes)  # given the range, it fuses the RESCALE


def matmul_int16(a: Ranged, b: Ranged, bias: Ranged, low: float, high: float) -> Ranged:
    """Only the width of the requested range counts."""
    ranges.requested(low, high)
    span = ranges.symmetric((high - low) / 2, np.int16)
    return span.of(_connected(a, b, bias)(output=span.quantization).codes)


def packed_fully_connected(
    x: Array, weights: Array, row_sums: Array, bias: Array, multiplier: int
) -> tuple[Array, float, float]:
    """The weights are stored as [in / 4, out, 4]."""
    batch, _, _, depth = x.shape
    channels = weights.shape[3]
    require(depth % 4 == 0, f"input has depth {depth}, but must have a multiple of 4")
    require(weights.size == depth * channels, f"weights must hold {depth} x {channels} values")
    require(row_sums.size == batch, f"row_sums must hold one value for each of {batch} batches")
    matrix = transpose(reshape(weights, (depth // 4, channels, 4)), (0, 2, 1))
    products = layers.batch_matmul(
        RAW.of(x).tensor, RAW.of(reshape(matrix, (depth, channels))).tensor
    )
    sums = tosa.add(tosa.add(products.codes, bias), reshape(row_sums, (batch, 1, 1, 1)))
    scaled = layers.QuantizedTensor(tosa.mul(sums, multiplier, shift=31), 1.0)
    found = known(sums, "the output range")
    return RAW.holding(scaled).codes, float(found.min()), float(found.max())


def packed_deconvolution(
    x: Ranged,
    packed: Ranged,
    filter_shape: Sequence[int],
    bias: Ranged,
    pad: Sequence[int],
    stride: Sequence[int],
    dilation: Sequence[int],
    bounds: tuple[float, float] | None,
) -> Ranged:
    """Caffe's deconvolution, which trims `pad` from each edge."""
    depth, height, width, channels = filter_shape
    spread = (height - 1) * dilation[0] + 1, (width - 1) * dilation[1] + 1
    filter = np.full((channels, *spread, depth), packed.range.zero, np.int8)
    filter[:, :: dilation[0], :: dilation[1]] = _unpacked(packed.codes, filter_shape)
    sums = layers.transpose_conv2d(
        x.tensor,
        packed.with_codes(filter).tensor,
        _vector(bias),
        stride=list(stride),
        padding=[(amount, amount) for amount in pad],
    )
    return convert.to_uint8(_sums(sums), *bounds) if bounds else ranges.narrowed(sums)


def _unpacked(packed: Array, filter_shape: Sequence[int]) -> Array:
    """[out, height, width, in], from a matrix of taps by depth stored as [taps/32, in/4, 32, 4]."""
    depth, height, width, channels = filter_shape
    taps = height * width * channels
    rows, columns = -(-depth // 32) * 32, -(-taps // 32) * 32
    require(
        packed.shape == (1, rows, columns, 1),
        f"filter has shape {list(packed.shape)}, but filter_shape needs {[1, rows, columns, 1]}",
    )
    matrix = packed.reshape(-1, rows // 4, 32, 4).transpose(0, 2, 1, 3).reshape(columns, rows)
    return matrix[:taps, :depth].reshape(height, width, channels, depth).transpose(2, 0, 1, 3)
