"""Converts float and block-scaled tensors between their own types and precise mode's float64."""

from __future__ import annotations

from typing import Any

import numpy as np

from tosa_api._generated.dtypes import BLOCK_VALUES, REALS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.accuracy.floats import format_of
from tosa_api.core.arrays import Value, presented, value_of, widened
from tosa_api.core.packed import BlockScaled, join_blocks
from tosa_api.ir.block_scales import SCALE


def wide_value(code: int, wide: Array | BlockScaled) -> Value:
    """A Value of type `code` that holds this float64 array or BlockScaled, without rounding it."""
    return Value(code, wide.shape, join_blocks(*wide) if isinstance(wide, BlockScaled) else wide)


def narrowed(value: Value) -> Value:
    """A Value that is held in float64, rounded to its own type. Any other is returned as it is."""
    code = DType(value.code)
    if code not in REALS or value.data is None or value.data.dtype != np.float64:
        return value
    return value_of(in_own_type(presented(value), code), code)


def in_own_type(wide: Any, dtype: DType) -> Any:
    """A float64 array or BlockScaled, rounded to `dtype`, in the NumPy types that users pass."""
    if dtype in BLOCK_VALUES:
        return BlockScaled(*map(in_own_type, wide, (BLOCK_VALUES[dtype], SCALE)))
    form = format_of(dtype)
    with np.errstate(all="ignore"):
        nearest = form.rounded(wide)
        return np.asarray(nearest / form.step if form.step else nearest).astype(form.dtype)


def elements(value: Value) -> Array:
    """The numbers that a known tensor stands for."""
    found: Any = presented(widened(value))
    return found.dequantize() if isinstance(found, BlockScaled) else np.asarray(found)
