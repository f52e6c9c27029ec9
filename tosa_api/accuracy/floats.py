"""The facts about floating-point types that the accuracy rules are stated in."""

from __future__ import annotations

import functools
from typing import Any, NamedTuple

import ml_dtypes
import numpy as np

from tosa_api._generated.dtypes import NUMPY_NAMES
from tosa_api._generated.enums import DType
from tosa_api._typing import Array


class Format(NamedTuple):
    dtype: np.dtype[Any]
    fraction_bits: int
    normal_min: float
    normal_max: float
    has_infinity: bool
    #: Whether an implementation may take its subnormal numbers for zeros.
    may_flush: bool
    #: A type without NaN has no infinity either, and saturates.
    has_nan: bool = True
    #: For a fixed-point type (mxint8), the real value of one integer code; 0 for the others.
    step: float = 0.0

    def ulp(self, values: Array) -> Array:
        """The unit in the last place at each value; 0 at a zero, an infinity or a NaN."""
        if self.step:
            return np.full(np.shape(values), self.step)
        _, exponents = np.frexp(np.maximum(np.abs(values), self.normal_min))
        units = np.ldexp(1.0, exponents - 1 - self.fraction_bits)
        return np.where(np.isfinite(values) & (values != 0), units, 0.0)

    def rounded(self, values: Array) -> Array:
        """The nearest values of the type, in float64."""
        finite = np.isfinite(values) & (values != 0)
        units = np.where(finite, self.ulp(values), 1.0)
        nearest = np.rint(values / units) * units  # ml_dtypes would round to float32 first
        beyond = np.copysign(np.inf, values) if self.has_infinity else np.nan
        return np.where((nearest > self.normal_max) | (nearest < self.lowest), beyond, nearest)

    @property
    def lowest(self) -> float:
        return -self.normal_max - self.step

    def is_subnormal(self, values: Array) -> Array:
        found: Array = (np.abs(values) < self.normal_min) & (values != 0)
        return found


@functools.cache
def format_of(dtype: DType) -> Format:
    held = np.dtype(NUMPY_NAMES[dtype])
    if dtype is DType.MXINT8:
        return Format(held, 6, 1 / 64, 127 / 64, False, False, has_nan=False, step=1 / 64)
    facts: Any = ml_dtypes.finfo(held)  # type: ignore[no-untyped-call]
    return Format(
        dtype=held,
        fraction_bits=int(facts.nmant),
        normal_min=2.0**facts.minexp,
        normal_max=float(facts.max),
        has_infinity=bool(np.isinf(np.float32(np.inf).astype(held).astype(np.float32))),
        may_flush=facts.bits > 8,
        has_nan=facts.bits >= 8,
    )
