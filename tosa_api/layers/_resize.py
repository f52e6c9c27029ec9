"""Resizing of images."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import Rounding, choice, integers
from tosa_api.layers._padding import Sizes2d
from tosa_api.layers._quantize import in_float32
from tosa_api.layers._rescale import bytes_of, on_codes, reach
from tosa_api.layers._shapes import taken
from tosa_api.layers._tensor import Quantization, QuantizedTensor, Tensor, check_rank, layer
from tosa_api.layers._wide import wide, widen

Mode: TypeAlias = tosa.ResizeMode | Literal["BILINEAR", "NEAREST", "bilinear", "nearest"]


@dataclass(frozen=True)
class _Axis:
    """Output element i lies at the input's position (i * denominator + offset) / numerator."""

    source: int
    target: int
    numerator: int
    denominator: int
    offset: int

    @property
    def border(self) -> int:
        last = (self.target - 1) * self.denominator + self.offset
        return last - (self.source - 1) * self.numerator

    @property
    def fits_resize(self) -> bool:
        """Whether RESIZE's rules and level 8K allow it."""
        n, d = self.numerator, self.denominator
        return (
            max(self.source, self.target) < 16384
            and n <= min(2048, 256 * d)
            and d < 16 * n
            and -n <= self.offset < 16 * n
            and -16 * n <= self.border < n
        )

    def positions(self) -> Array:
        """In units of 1 / numerator, kept inside the input."""
        found = np.arange(self.target) * self.denominator + self.offset
        return np.asarray(np.clip(found, 0, (self.source - 1) * self.numerator))


def _axis(source: int, target: int, nearest: bool, align_corners: bool, half_pixel: bool) -> _Axis:
    if align_corners and source > 1 and target > 1:
        n, d, offset = target - 1, source - 1, 0
    elif half_pixel:
        n, d, offset = 2 * target, 2 * source, source - target
    else:  # RESIZE rounds to the nearest element, and this convention rounds down
        n, d, offset = 2 * target, 2 * source, -target if nearest else 0
    common = math.gcd(n, d, offset)
    return _Axis(source, target, n // common, d // common, offset // common)


@layer
def resize(
    x: Tensor,
    /,
    size: Sizes2d,
    *,
    mode: Mode = "BILINEAR",
    align_corners: bool = False,
    half_pixel_centers: bool = False,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """Resample [N, H, W, C] to a height and width, by "BILINEAR" or "NEAREST".

    The flags mean what they do in TensorFlow and Arm NN. `output` defaults to the input's
    quantisation. Ratios beyond RESIZE's limits use GATHER.
    """
    check_rank(x, "x", "N, H, W, C")
    nearest = choice(mode, "mode", ("BILINEAR", "NEAREST")) == "NEAREST"
    if align_corners and half_pixel_centers:
        raise ValidationError("align_corners and half_pixel_centers cannot both be set")
    rows, columns = (
        _axis(source, target, nearest, align_corners, half_pixel_centers)
        for source, target in zip(x.shape[1:3], integers(size, "size", 2, 1), strict=True)
    )
    if not isinstance(x, QuantizedTensor):
        method = _nearest if nearest else _bilinear
        return in_float32(x, lambda values: method(values, rows, columns), None)
    output = output or x.quantization
    if nearest:
        return on_codes(x, lambda codes: _nearest(codes, rows, columns), output, rounding_mode)
    x = bytes_of(x, "x")
    if rows.fits_resize and columns.fits_resize:
        unit = rows.numerator * columns.numerator
        values = _resize(x.codes, rows, columns, "BILINEAR")
        values = tosa.sub(values, x.zero_point * unit) if x.zero_point else values
    else:
        unit = 1 << 20
        values = _bilinear(widen(x).at(widen(x).step / unit), rows, columns)
    return wide(values, widen(x).step / unit, reach(x.quantization) * unit).to(
        output, rounding_mode
    )


def _resize(x: Array, rows: _Axis, columns: _Axis, mode: Mode) -> Array:
    scale = (rows.numerator, rows.denominator, columns.numerator, columns.denominator)
    return tosa.resize(x, scale, (rows.offset, columns.offset), (rows.border, columns.border), mode)


def _nearest(x: Array, rows: _Axis, columns: _Axis) -> Array:
    if rows.fits_resize and columns.fits_resize and x.dtype != np.int32:
        return _resize(x, rows, columns, "NEAREST")
    for index, axis in ((1, rows), (2, columns)):
        nearest = (2 * axis.positions() + axis.numerator) // (2 * axis.numerator)
        x = taken(x, nearest.astype(np.int32), index)
    return x


def _bilinear(x: Array, rows: _Axis, columns: _Axis) -> Array:
    """Bilinear resizing of float32, or of int32 small enough for differences not to overflow."""
    if rows.fits_resize and columns.fits_resize:
        return _resize(x, rows, columns, "BILINEAR")
    for index, axis in ((1, rows), (2, columns)):
        below, rest = np.divmod(axis.positions(), axis.numerator)
        low = taken(x, below.astype(np.int32), index)
        high = taken(x, (below + (rest > 0)).astype(np.int32), index)
        shift = 30 if x.dtype == np.int32 else 0
        weights = (rest / axis.numerator * 2**shift).astype(x.dtype)
        weights = weights.reshape([-1 if i == index else 1 for i in range(4)])
        x = tosa.add(low, tosa.mul(tosa.sub(high, low), weights, shift=shift))
    return x
