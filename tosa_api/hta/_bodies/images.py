"""Resizing, and changes of pixel format."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

import tosa_api as tosa
from tosa_api import layers
from tosa_api._typing import Array
from tosa_api.hta._ranged import RAW, Ranged
from tosa_api.hta._tensors import require, reshape

#: 256 times what V and U add to red, green and blue.
_CHROMA = np.array([[359, 0], [-183, -88], [0, 454]], np.int32)


def nearest(x: Array, size: list[int]) -> Array:
    """nnlib finds each source in float32, which is not always where RESIZE finds it."""
    for axis, count in enumerate(size, 1):
        scale = np.float32(x.shape[axis]) / np.float32(count)
        sources = (np.arange(count, dtype=np.float32) * scale).astype(np.int32)
        x = layers.gather(x, np.minimum(sources, x.shape[axis] - 1), axis)
    return x


def letterbox(
    x: Array, scales: Sequence[float], fill: float, keep_aspect: int, shape: Sequence[int]
) -> Array:
    """Scale height and width bilinearly, and centre the result in `shape`."""
    valid = shape[::3] == x.shape[::3]
    require(valid, f"output_shape {list(shape)} must have input's batch and depth {x.shape[::3]}")
    borders = [(0, 0)] * 4
    for axis, name, scale in zip((1, 2), ("scale_height", "scale_width"), scales, strict=True):
        source, size = x.shape[axis], shape[axis]
        target = int(np.float32(source) * np.float32(min(scale, size + 1)))
        fits = 0 < target <= size and (keep_aspect or size - target < 2)
        require(fits, f"{name} {scale} takes {source} to {target}, but output_shape has {size}")
        first, last = (size - target + 1) // 2, min((size + target) // 2, size - 1)
        first, last = (first, last) if keep_aspect else (0, size - 1)
        x = _sampled(x, axis, (np.arange(first, last + 1) - (size - target) // 2) / scale)
        borders[axis] = first, size - 1 - last
    return layers.pad(x, borders, fill)


def _sampled(x: Array, axis: int, positions: Array) -> Array:
    positions = np.minimum(positions, x.shape[axis] - 1)
    low, high = (
        layers.gather(x, edge(positions).astype(np.int32), axis) for edge in (np.floor, np.ceil)
    )
    weights = (positions % 1).astype(np.float32).reshape([-1 if i == axis else 1 for i in range(4)])
    return tosa.add(low, tosa.mul(tosa.sub(high, low), weights))


def letterbox_codes(
    x: Ranged, scales: Sequence[float], fill: float, keep_aspect: int, shape: Sequence[int]
) -> Ranged:
    """`fill` is a code."""
    codes = letterbox(RAW.of(x.codes).values, scales, int(fill), keep_aspect, shape)
    return x.with_codes(RAW.holding(codes).codes)


def without_alpha(x: Array, first: int, reverse: int) -> Array:
    colours = tosa.slice(x, (0, 0, 0, first), (*x.shape[:3], 3))
    return tosa.reverse(colours, 3) if reverse else colours


def from_nv21(x: Array, reverse: int) -> Ranged:
    """The tensor has the image's height and width, and starts with the frames' bytes."""
    batch, height, width, depth = x.shape
    valid = height % 2 == width % 2 == 0 and depth > 1
    require(valid, f"input is {list(x.shape)}, but needs even sides and a depth of 2 or more")
    pixels = height * width
    used = tosa.slice(reshape(x, [x.size]), [0], [batch * pixels * 3 // 2])
    frames = reshape(tosa.cast(used, np.int32), (batch, pixels * 3 // 2))
    luma, chroma = layers.split(frames, [pixels, pixels // 2], 1)
    # One V and U for each two by two pixels. Codes are held as uint8 - 128, so V and U are already
    # centred on 0.
    blocks = (batch * height // 2, 1, width // 2, 1)
    weights = _CHROMA[:: -1 if reverse else 1].reshape(1, 1, 1, 1, 3, 2)
    tint = tosa.reduce_sum(tosa.mul(reshape(chroma, (*blocks, 1, 2)), weights), 5)
    tint = reshape(tosa.arithmetic_right_shift(tint, 8, round=True), (*blocks, 3))
    colours = tosa.add(reshape(luma, (blocks[0], 2, blocks[2], 2, 1)), tint)
    lowered = layers.QuantizedTensor(reshape(colours, (batch, height, width, 3)), 1.0)
    return RAW.of(layers.requantize(lowered, layers.Quantization(1.0)).codes)
