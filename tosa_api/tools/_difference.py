"""How far a tensor is from its counterpart."""

from __future__ import annotations

import math
from dataclasses import asdict, dataclass
from typing import Any

import ml_dtypes
import numpy as np

from tosa_api import npy
from tosa_api._typing import Array
from tosa_api.graph.ir import Tensor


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

    def to_dict(self) -> dict[str, Any]:
        """Plain values for `json.dump`, with None for an infinite number."""
        return {
            name: None if isinstance(value, float) and not math.isfinite(value) else value
            for name, value in asdict(self).items()
        }


def _kind(dtype: np.dtype[Any]) -> str | None:
    if dtype.kind in "iub" or dtype == ml_dtypes.int4:
        return "integer"
    return "float" if "float" in dtype.name else None


def aligned(ours: Array, theirs: Array, tensor: Tensor) -> Array | str:
    """The counterpart in our shape and encoding, or the reason why it cannot be compared."""
    flat = theirs.shape == (ours.size,)
    if not flat and theirs.squeeze().shape != ours.squeeze().shape:
        return f"has shape {list(theirs.shape)}, but {tensor.name!r} has {list(ours.shape)}"
    if _kind(ours.dtype) == "float":
        theirs = npy.as_input(theirs, tensor)
    if _kind(theirs.dtype) != _kind(ours.dtype):
        return f"is {theirs.dtype}, but {tensor.name!r} is {ours.dtype}"
    if {ours.dtype.kind, theirs.dtype.kind} == {"i", "u"} and ours.itemsize == theirs.itemsize:
        theirs = theirs.astype(ours.dtype)  # the same bits: files store unsigned data as signed
    return theirs.reshape(ours.shape)


def measure(ours: Array, theirs: Array, atol: float, rtol: float) -> tuple[int, float, float]:
    """The count of differing values, the largest error and the SQNR."""
    errors = _integer_errors if _kind(ours.dtype) == "integer" else _float_errors
    with np.errstate(all="ignore"):
        error = errors(ours.reshape(-1), theirs.reshape(-1))
        signal = np.abs(theirs.reshape(-1).astype(np.float64))
        signal[~np.isfinite(signal)] = 0
        differing = int(np.count_nonzero(error > atol + rtol * signal))
        largest = float(error.max(initial=0))
        if largest in (0, math.inf):
            return differing, largest, -math.inf if largest else math.inf
        # Scaled, so that the squares of float64 values cannot overflow.
        ratio = np.square(signal / largest).sum() / np.square(error / largest).sum()
        return differing, largest, float(10 * np.log10(ratio))


def _integer_errors(ours: Array, theirs: Array) -> Array:
    """Exact for any two int64 values, which a difference in float64 is not."""
    a, b = ours.astype(np.int64), theirs.astype(np.int64)
    return np.array((np.maximum(a, b) - np.minimum(a, b)).view(np.uint64), np.float64)


def _float_errors(ours: Array, theirs: Array) -> Array:
    a, b = ours.astype(np.float64), theirs.astype(np.float64)
    error: Array = np.abs(a - b)
    error[np.isnan(error)] = math.inf
    error[(a == b) | (np.isnan(a) & np.isnan(b))] = 0
    return error
