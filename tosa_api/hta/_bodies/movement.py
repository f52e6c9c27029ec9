"""Operators that only move values. Short lists of sizes apply to the last dimensions."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import cast

import numpy as np

import tosa_api as tosa
from tosa_api import layers
from tosa_api._generated.hta.enums import Padding
from tosa_api._typing import Array
from tosa_api.hta import _ranged as ranges
from tosa_api.hta import _tensors as tensors
from tosa_api.hta._ranged import Range, Ranged
from tosa_api.hta._tensors import rank4, require
from tosa_api.layers._movement import Mirror

Pairs = list[tuple[int, int]]


def _last(values: Sequence[int], filler: int) -> list[int]:
    return [filler] * (4 - len(values)) + list(values)


def _pairs(values: Sequence[int]) -> Pairs:
    return list(zip(values[::2], values[1::2], strict=True))


def vector(values: Sequence[int]) -> Array:
    return np.array(values, np.int32, ndmin=4)


def counting(start: int, limit: int, delta: int) -> Array:
    """nnlib always gives `start`, and steps by one if `delta` does not lead towards the limit."""
    step = max(delta, 1) if start <= limit else min(delta, -1)
    return np.arange(start, limit + (start == limit), step, dtype=np.int32).reshape(1, 1, 1, -1)


def reshape(x: Array, shape: list[int]) -> Array:
    given = math.prod(size for size in shape if size >= 0)
    sizes = [size if size >= 0 else x.size // max(given, 1) for size in shape]
    valid = sum(size < 0 for size in shape) <= 1 and math.prod(sizes) == x.size
    require(valid, f"shape {shape} does not fit the {x.size} elements of input")
    return tensors.reshape(x, rank4(sizes))


def transpose(x: Array, perms: list[int]) -> Array:
    kept = 4 - len(perms)
    valid = sorted(perms) == list(range(len(perms)))
    require(valid, f"perms is {perms}, but must hold each of 0 to {len(perms) - 1} once")
    return tosa.transpose(x, [*range(kept), *(axis + kept for axis in perms)])


def block(x: Array, start: Sequence[int], size: Sequence[int], names: str = "start, size") -> Array:
    """A size of -1 takes the rest."""
    require(len(start) == len(size), f"{names} must have one length, but are {start}, {size}")
    axes = list(zip(_last(start, 0), _last(size, -1), x.shape, strict=True))
    counts = [whole - first if count == -1 else count for first, count, whole in axes]
    fits = all(0 < n <= whole - first for n, (first, _, whole) in zip(counts, axes, strict=True))
    require(fits, f"{names}: {list(size)} from {list(start)} is not in input {list(x.shape)}")
    return tosa.slice(x, _last(start, 0), counts)


def crop(
    x: Array, offsets: list[int], strides: tuple[list[int], list[int]], shape: Sequence[int]
) -> Array:
    """nnlib reads the strides only to crop the batch or the depth."""
    if shape[::3] != x.shape[::3]:
        sides = zip(("input", "output"), strides, (x.shape, shape), strict=True)
        for side, given, sizes in sides:
            dense = [math.prod(sizes[axis:]) for axis in (1, 2, 3)]
            require(given[:3] == dense, f"{side}_strides is {given}, but must start with {dense}")
    return block(x, offsets, shape, "offsets, output_shape")


def strided_slice(
    x: Array, begin: list[int], end: list[int], step: list[int], masks: tuple[int, int, int]
) -> Array:
    """`masks` are those for begin, end and shrinking. Their bit 0 is always the batch."""
    require(len(begin) == len(end) == len(step), "begin, end and step must have one length")
    ends = [*x.shape[: 4 - len(end)], *end]
    axes = enumerate(zip(x.shape, _last(begin, 0), ends, _last(step, 1), strict=True))
    picks = [_picks(*axis, *(mask >> bit & 1 for mask in masks)) for bit, axis in axes]
    stops = [pick.stop if pick.stop >= 0 else None for pick in picks]
    result = layers.strided_slice(x, [p.start for p in picks], stops, [p.step for p in picks])
    kept = [len(pick) for bit, pick in enumerate(picks) if not masks[2] >> bit & 1]
    return tensors.reshape(result, rank4(kept))


def _picks(
    size: int, begin: int, end: int, step: int, from_edge: int, to_edge: int, shrink: int
) -> range:
    begin = max(begin + size, 0) if begin < 0 else begin
    end = max(end + size, -1) if end < 0 else end
    require(step or shrink, "step must not hold 0")
    first, last = (0, size) if step > 0 else (size - 1, -1)
    if shrink:
        picks = range(begin, begin + 1)
    else:
        picks = range(first if from_edge else begin, last if to_edge else end, step)
    inside = picks and 0 <= picks[0] < size and 0 <= picks[-1] < size
    require(inside, f"begin, end and step give {picks}, which must pick from an axis of {size}")
    return picks


def _merged(inputs: list[Ranged]) -> tuple[float, float]:
    return min(x.low for x in inputs), max(x.high for x in inputs)


def _recoded(inputs: list[Ranged], span: Range) -> list[Array]:
    return [span.holding(x.tensor).codes for x in inputs]


def concat(inputs: list[Array], axis: int) -> Array:
    others = {x.shape[:axis] + x.shape[axis + 1 :] for x in inputs}
    shapes = [list(x.shape) for x in inputs]
    require(len(others) == 1, f"inputs may differ only along axis {axis}, but are {shapes}")
    return layers.concat(inputs, axis)


def concat_codes(inputs: list[Ranged], axis: int) -> Ranged:
    low, high = _merged(inputs)
    span = Range(low, high)
    return span.of(concat([_from_min(x, span) for x in inputs], axis))


def _from_min(x: Ranged, span: Range) -> Array:
    """Codes of a wider range. As in nnlib, they count from its min, not from its code of 0."""
    if x.range.zero_or_above == span.offset and x.range == span:
        return x.codes
    with np.errstate(all="ignore"):
        start = float(np.float32(x.low - span.low) / ranges.step32(np.float32(x.high - x.low)))
    if not start < 2**30:  # all of x is one code
        return np.full(x.shape, span.code(x.low), np.int8)
    steps = tosa.add(tosa.cast(x.codes, np.int32), 128 + math.floor(start + 0.5))
    output = layers.Quantization(span.step, -128)
    return layers.requantize(layers.QuantizedTensor(steps, x.range.step), output).codes


def pack(inputs: list[Array], axis: int) -> Array:
    """Stack tensors of rank 3."""
    require(-4 <= axis <= 3, f"axis is {axis}, but must be -4 to 3")
    return layers.stack([tensors.reshape(x, x.shape[1:]) for x in inputs], axis)


def split(x: Array, axis: int, parts: int) -> list[Array]:
    size = x.shape[axis]
    require(size % parts == 0, f"input has {size} along axis {axis}, not {parts} equal outputs")
    return layers.split(x, parts, axis)


def shuffle(inputs: list[Array], groups: int, parts: int) -> list[Array]:
    """Join the inputs along the depth, interleave its groups, and split the result."""
    depth = len(inputs) * inputs[0].shape[3]
    require(
        groups % len(inputs) == 0 and depth % (groups * parts) == 0,
        f"groups is {groups}, but must be a multiple of the {len(inputs)} inputs, and times the "
        f"{parts} outputs must divide their depth, {depth}",
    )
    return split(layers.channel_shuffle(concat(inputs, 3), groups), 3, parts)


def shuffle_codes(
    inputs: list[Ranged], groups: int, parts: int
) -> tuple[list[Array], float, float]:
    span = ranges.adjusted(*_merged(inputs)) if len(inputs) > 1 else inputs[0].range
    return shuffle(_recoded(inputs, span), groups, parts), span.low, span.high


def pad(x: Array, pads: list[int], value: int = 0) -> Array:
    return layers.pad(x, _pairs([0] * (8 - len(pads)) + pads), value)


def _pad_code(x: Ranged, value: float, name: str, strict: bool) -> int:
    """Unless `strict`, the value may be infinite, or two steps outside the range."""
    if strict:
        valid = x.low <= value <= x.high
    else:
        valid = math.isinf(value) or -130 <= x.range.nearest(value) <= 129
    require(valid, f"{name} is {value}, outside the input's range [{x.low}, {x.high}]")
    return x.range.code(value)


def pad_codes(x: Ranged, pads: list[int], value: float, strict: int) -> Ranged:
    return x.with_codes(pad(x.codes, pads, _pad_code(x, value, "value", bool(strict))))


def frame(x: Array, filter_shape: Sequence[int]) -> Array:
    """Pad height and width by the filter's size less 1 on each side, with the lowest code."""
    rows, columns = filter_shape[0] - 1, filter_shape[1] - 1
    return pad(x, [rows, rows, columns, columns, 0, 0], -128)


def mirror_pad(x: Array, pads: list[int], padding: Padding) -> Array:
    """Here a short list applies to the first dimensions."""
    pairs, mode = _pairs(pads + [0] * (8 - len(pads))), padding.name.removeprefix("MIRROR_")
    most = [size - (padding is Padding.MIRROR_REFLECT) for size in x.shape]
    fits = all(max(pair) <= limit for pair, limit in zip(pairs, most, strict=True))
    require(fits, f"pads is {pairs}, but {padding.name} allows at most {most}")
    return layers.mirror_pad(x, pairs, cast(Mirror, mode))


def space_to_batch(x: Array, sizes: list[int], pads: list[int], value: int = 0) -> Array:
    """`sizes` are a block's height and width. If there is only one, the width is 1."""
    return layers.space_to_batch(pad(x, [*pads, 0, 0, 0, 0][:6], value), [*sizes, 1][:2])


def batch_to_space(x: Array, sizes: list[int], crops: list[int]) -> Array:
    return layers.batch_to_space(x, [*sizes, 1][:2], _pairs([*crops, 0, 0][:4]))


def space_to_depth(x: Array, sizes: list[int]) -> Array:
    """`sizes` are a block's height and width. If there is only one, the block is square."""
    return layers.space_to_depth(x, (sizes[0], sizes[-1]))


def depth_to_space(x: Array, sizes: list[int], crops: list[int] | None) -> Array:
    x = layers.depth_to_space(x, (sizes[0], sizes[-1]))
    if crops is None:
        return x
    top, bottom, left, right = crops
    size = [x.shape[1] - top - bottom, x.shape[2] - left - right]
    require(min(size) > 0, f"crops {crops} leave nothing of {list(x.shape)}")
    return block(x, [top, left, 0], [*size, -1])


def implode(x: Ranged, gap: Array, grid: Sequence[int]) -> tuple[Ranged, Array]:
    """Lay the batch out on a grid, as one image.

    The height and width of `gap` are the space between images, and its first value fills that
    space.
    """
    (batch, height, width, depth), (rows, columns), (_, below, beside, _) = x.shape, grid, gap.shape
    require(batch <= rows * columns, f"grid is {list(grid)}, too few for {batch} images")
    code = _pad_code(x, float(gap.flat[0]), "gap", strict=True)
    cells = pad(x.codes, [0, rows * columns - batch, 0, below, 0, beside, 0, 0], code)
    height, width = height + below, width + beside
    cells = tensors.reshape(cells, (rows, columns, height, width * depth))
    sheet = tosa.reshape(transpose(cells, [1, 0, 2]), (1, rows * height, columns * width, depth))
    size = (rows * height - below, columns * width - beside, depth)
    return x.with_codes(block(sheet, (0, 0, 0), size)), np.array(x.shape, np.float32, ndmin=4)
