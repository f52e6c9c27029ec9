"""Layers that move blocks of an NHWC image between its axes."""

from __future__ import annotations

import math
from collections.abc import Sequence

from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import axis_of, integer, integers, pairs
from tosa_api.layers._movement import pad
from tosa_api.layers._padding import Amounts2d, Sizes, Sizes2d
from tosa_api.layers._rescale import on_codes
from tosa_api.layers._shapes import reshaped, sliced, transposed
from tosa_api.layers._tensor import Tensor, check_rank, mover

_NONE = ((0, 0), (0, 0))


def _block(x: Tensor, block: Sizes) -> tuple[int, ...]:
    check_rank(x, "x", "N, H, W, C")
    return integers(block, "block", 2, 1)


def _divided(size: int, what: str, parts: int, name: str = "block") -> int:
    if size % parts:
        raise ValidationError(f"x's {what}, {size}, must be a multiple of {parts}, for {name}")
    return size // parts


def _shuffled(
    x: Tensor, split: Sequence[int], perms: Sequence[int], shape: Sequence[int]
) -> Tensor:
    def shuffle(values: Array) -> Array:
        return reshaped(transposed(reshaped(values, split), perms), shape)

    return on_codes(x, shuffle)


@mover
def space_to_depth(x: Tensor, /, block: Sizes2d) -> Tensor:
    """Move each block of [N, H, W, C] into the channels, ordered by row, column and channel."""
    (bh, bw), (n, h, w, c) = _block(x, block), x.shape
    h, w = _divided(h, "height", bh), _divided(w, "width", bw)
    return _shuffled(x, (n, h, bh, w, bw, c), (0, 1, 3, 2, 4, 5), (n, h, w, bh * bw * c))


@mover
def depth_to_space(x: Tensor, /, block: Sizes2d) -> Tensor:
    """The inverse of `space_to_depth`."""
    (bh, bw), (n, h, w, c) = _block(x, block), x.shape
    c = _divided(c, "depth", bh * bw)
    return _shuffled(x, (n, h, w, bh, bw, c), (0, 1, 3, 2, 4, 5), (n, h * bh, w * bw, c))


@mover
def space_to_batch(x: Tensor, /, block: Sizes2d, padding: Amounts2d = _NONE) -> Tensor:
    """Pad height and width with zeros, then make a batch of each position within a block."""
    bh, bw = _block(x, block)
    x = pad(x, [(0, 0), *pairs(padding, "padding", 2), (0, 0)])
    n, h, w, c = x.shape
    h, w = _divided(h, "padded height", bh), _divided(w, "padded width", bw)
    return _shuffled(x, (n, h, bh, w, bw, c), (2, 4, 0, 1, 3, 5), (bh * bw * n, h, w, c))


@mover
def batch_to_space(x: Tensor, /, block: Sizes2d, crops: Amounts2d = _NONE) -> Tensor:
    """The inverse of `space_to_batch`, which ends by cropping height and width."""
    (bh, bw), (n, h, w, c) = _block(x, block), x.shape
    n = _divided(n, "batch", bh * bw)
    (top, bottom), (left, right) = pairs(crops, "crops", 2)
    size = (n, h * bh - top - bottom, w * bw - left - right, c)
    if min(size) < 1:
        raise ValidationError(f"crops {crops} leave nothing of {h * bh} by {w * bw}")
    whole = _shuffled(x, (bh, bw, n, h, w, c), (2, 3, 0, 4, 1, 5), (n, h * bh, w * bw, c))
    return on_codes(whole, lambda values: sliced(values, (0, top, left, 0), size))


@mover
def channel_shuffle(x: Tensor, /, groups: int, axis: int = -1) -> Tensor:
    """Interleave the equal groups that make up an axis."""
    axis, groups = axis_of(axis, x.ndim), integer(groups, "groups", 1)
    members = _divided(x.shape[axis], f"axis {axis}", groups, "groups")
    split = (math.prod(x.shape[:axis]), groups, members, math.prod(x.shape[axis + 1 :]))
    return _shuffled(x, split, (0, 2, 1, 3), x.shape)
