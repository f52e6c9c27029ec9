"""The DSP's d32 layout, for dumps from a device."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from tosa_api._typing import Array, TensorLike
from tosa_api.hta._run import is_integer
from tosa_api.hta._tensors import as_array, as_rank4, labelled, rank4, require

SLICE = 32


def _layout(
    shape: Sequence[int], top: int, bottom: int, left: int, right: int, front: int
) -> tuple[tuple[int, ...], tuple[slice, ...]]:
    """The stored shape, [B, H, D/32, W, 32], and where the values lie among the borders."""
    borders = {"top": top, "bottom": bottom, "left": left, "right": right, "front": front}
    for name, size in borders.items():
        require(is_integer(size) and size >= 0, f"{name} is {size!r}, but must be 0 or more")
    batch, height, width, depth = shape
    slices, columns = -(-(front + depth) // SLICE), -(-(left + width + right) // 4) * 4
    inside = np.s_[:, top : top + height, left : left + width, front : front + depth]
    return (batch, top + height + bottom, slices, columns, SLICE), inside


def pack_d32(
    tensor: TensorLike,
    *,
    top: int = 4,
    bottom: int = 4,
    left: int = 4,
    right: int = 0,
    front: int = 0,
    fill: int = 0,
) -> Array:
    """A uint8 [B, H, W, D] tensor as the DSP stores it: [B, H, D/32, W, 32], with borders.

    `front` is the border before the depth. Width is then padded to a multiple of 4, and depth to
    one of 32. Every border holds `fill`.
    """
    with labelled("pack_d32"):
        values = as_rank4(tensor, "tensor")
        require(values.dtype == np.uint8, f"tensor is {values.dtype}, but must be uint8")
        require(is_integer(fill) and 0 <= fill <= 255, f"fill is {fill!r}, but must be 0 to 255")
        stored, inside = _layout(values.shape, top, bottom, left, right, front)
        batch, rows, slices, columns, _ = stored
        padded = np.full((batch, rows, columns, slices * SLICE), fill, np.uint8)
        padded[inside] = values
        return padded.reshape(batch, rows, columns, slices, SLICE).swapaxes(2, 3).copy()


def unpack_d32(
    data: TensorLike | bytes,
    shape: Sequence[int],
    *,
    top: int = 4,
    bottom: int = 4,
    left: int = 4,
    right: int = 0,
    front: int = 0,
) -> Array:
    """The uint8 tensor of this shape in a d32 dump. The borders are those of `pack_d32`."""
    with labelled("unpack_d32"):
        dump = np.frombuffer(data, np.uint8) if isinstance(data, bytes) else as_array(data, "data")
        require(dump.dtype == np.uint8, f"data is {dump.dtype}, but must be uint8")
        valid = np.ndim(shape) == 1 and len(shape) <= 4
        valid = valid and all(is_integer(size) and size > 0 for size in shape)
        require(valid, f"shape is {shape!r}, but must be at most 4 positive sizes")
        stored, inside = _layout(rank4(shape), top, bottom, left, right, front)
        batch, rows, slices, columns, _ = stored
        needed = batch * rows * slices * columns * SLICE
        require(dump.size == needed, f"data has {dump.size} bytes, but the layout has {needed}")
        padded = dump.reshape(stored).swapaxes(2, 3).reshape(batch, rows, columns, -1)
        return padded[inside].copy()
