"""How far a tensor is from its counterpart."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass
from fractions import Fraction
from typing import Any

import ml_dtypes
import numpy as np

from tosa_api import _npy_blocks, npy
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.accuracy.floats import format_of
from tosa_api.core.packed import BlockScaled
from tosa_api.errors import ValidationError
from tosa_api.ir.records import Tensor

#: float64 holds every integer below this.
EXACT_IN_FLOAT = 2**53
_OF_TWINS = ("max_steps", "rms_steps", "mean_steps", "clipped")


@dataclass(frozen=True)
class Difference:
    """One tensor of the graph, against its counterpart."""

    name: str
    #: The counterpart's name.
    key: str
    #: The name and location of the operator that writes it; None for an input.
    op: str | None
    location: str | None
    size: int
    #: The count of values outside the tolerance. Two NaNs are equal.
    differing: int
    #: The largest absolute difference; infinite where only one side is finite.
    max_error: float
    #: The counterpart's power over that of the difference, in dB; infinite if there is none.
    sqnr: float
    #: Why the two could not be compared; every value then counts as differing.
    problem: str | None = None
    #: Against the same network in floats, the errors in units of the tensor's scale: the largest,
    #: the root mean square, and the mean, which is positive if the quantised values are too high.
    max_steps: float | None = None
    rms_steps: float | None = None
    mean_steps: float | None = None
    #: The count of the float values that lie beyond the quantised type's range.
    clipped: int | None = None

    def to_dict(self) -> dict[str, Any]:
        """Plain values for `json.dump`, with None for an infinite number."""
        return {
            name: None if isinstance(value, float) and not math.isfinite(value) else value
            for name, value in asdict(self).items()
            if self.max_steps is not None or name not in _OF_TWINS
        }


def kind(dtype: np.dtype[Any]) -> str | None:
    if dtype.kind in "iub" or dtype == ml_dtypes.int4:
        return "integer"
    return "float" if "float" in dtype.name else None


def shapes_fit(ours: tuple[int, ...], theirs: tuple[int, ...]) -> bool:
    """A counterpart may be flat, or differ in axes of size 1."""
    is_flat = theirs == (math.prod(ours),)
    return is_flat or [n for n in ours if n != 1] == [n for n in theirs if n != 1]


def aligned(tensor: Tensor, theirs: Array) -> Array | str:
    """A dumped array in the tensor's shape and encoding, or why it cannot be compared."""
    shape: Any = tensor.shape
    dtype, theirs = tensor.dtype, _npy_blocks.decoded(theirs, tensor)
    if not shapes_fit(shape, theirs.shape):
        return f"has shape {list(theirs.shape)}, but in the graph it has {list(shape)}"
    if kind(dtype) == "float" or theirs.dtype.type is np.void:
        try:
            theirs = npy.as_input(theirs, tensor)
        except ValidationError as error:
            return f"is of another type: {error}"
    is_real = tensor.tosa_dtype is DType.MXINT8 and theirs.dtype.kind == "f"
    if kind(theirs.dtype) != kind(dtype) and not is_real:
        return f"is {theirs.dtype}, but {tensor.name!r} is {dtype}"
    if {dtype.kind, theirs.dtype.kind} == {"i", "u"} and dtype.itemsize == theirs.itemsize:
        theirs = theirs.astype(dtype)  # the same bits: files store unsigned data as signed
    return theirs.reshape(shape)


def numbers(values: Array | BlockScaled, dtype: DType) -> Array:
    """The values to measure errors on: block scales and mxint8's unit of 1/64 are applied."""
    if isinstance(values, BlockScaled):
        return values.dequantize()
    if dtype is DType.MXINT8 and kind(values.dtype) == "integer":
        return values * format_of(dtype).step
    return values


def can_hold(tensor: Tensor, theirs: Array) -> bool:
    """Whether a dumped array could be this tensor, perhaps in a wider type."""
    found = aligned(tensor, theirs)
    if isinstance(found, str):
        return False
    return kind(tensor.dtype) == "float" or np.array_equal(found.astype(tensor.dtype), found)


def measure(
    ours: Array, theirs: Array, atol: float | Array, rtol: float
) -> tuple[int, float, float]:
    """The count of differing values, the largest error and the SQNR.

    For floats, `atol` may be a vector with a bound for each element.
    """
    ours, theirs = np.asarray(ours).reshape(-1), np.asarray(theirs).reshape(-1)
    with np.errstate(all="ignore"):
        signal = np.abs(theirs.astype(np.float64))
        signal[~np.isfinite(signal)] = 0
        is_integer = kind(ours.dtype) == "integer"
        error = _integer_errors(ours, theirs) if is_integer else _float_errors(ours, theirs)
        bound = atol + rtol * signal
        differs = (error > bound) | np.isinf(error)
        if is_integer and not isinstance(atol, np.ndarray) and (atol or rtol):
            # Rounding to float64 may have carried a large error across its bound.
            is_large = np.maximum(error, signal) >= EXACT_IN_FLOAT
            for index in np.flatnonzero(is_large & np.isclose(error, bound, 1e-12, 0)):
                a, b = int(ours[index]), int(theirs[index])
                differs[index] = abs(a - b) > Fraction(atol) + Fraction(rtol) * abs(b)
        differing, largest = int(np.count_nonzero(differs)), float(error.max(initial=0))
        if largest in (0, math.inf):
            return differing, largest, -math.inf if largest else math.inf
        # Scaled, so that the squares of float64 values cannot overflow.
        ratio = np.square(signal / largest).sum() / np.square(error / largest).sum()
        return differing, largest, float(10 * np.log10(ratio))


def _integer_errors(ours: Array, theirs: Array) -> Array:
    """Subtracts before rounding to float64, so that unequal values never give 0."""
    if theirs.dtype.kind == "u" and theirs.itemsize == 8:  # beyond int64
        return np.array(np.abs(ours.astype(object) - theirs.astype(object)), np.float64)
    a, b = ours.astype(np.int64), theirs.astype(np.int64)
    return np.array((np.maximum(a, b) - np.minimum(a, b)).view(np.uint64), np.float64)


def _float_errors(ours: Array, theirs: Array) -> Array:
    wide = np.longdouble if theirs.itemsize > 8 else np.float64
    a, b = ours.astype(wide), theirs.astype(wide)
    error: Array = np.abs(a - b)
    error[np.isnan(error)] = math.inf
    error[(a == b) | (np.isnan(a) & np.isnan(b))] = 0
    return error
