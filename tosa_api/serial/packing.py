"""The bytes of constants: little-endian and row-major, in each version's widths."""

from __future__ import annotations

from typing import Any

import ml_dtypes  # noqa: F401  (it gives NumPy the names of its types)
import numpy as np

from tosa_api._generated.dtypes import BITS, FLOATS, NUMPY_NAMES, RANGES, VERSION_BITS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.core.packed import pack_codes
from tosa_api.errors import UnsupportedError

NUMPY_TYPES = {dtype: np.dtype(name) for dtype, name in NUMPY_NAMES.items()}


def numpy_type(dtype: DType) -> np.dtype[Any]:
    if dtype not in NUMPY_TYPES:
        raise UnsupportedError(f"{dtype} has no NumPy type: api_spec.yaml must state one")
    return NUMPY_TYPES[dtype]


def stored_bits(dtype: DType, version: str) -> int:
    """The bits of one value in a file. Values narrower than a byte fill it from its lowest bit."""
    return VERSION_BITS.get((version, dtype)) or BITS[dtype]


def packed_size(dtype: DType, count: int, version: str) -> int:
    return (count * stored_bits(dtype, version) + 7) // 8


def pack(array: Array, dtype: DType, version: str) -> Array:
    """The bytes of values that have `dtype`'s NumPy type and fit it; a view where it can be."""
    flat = np.ascontiguousarray(array).reshape(-1)
    bits, raw = stored_bits(dtype, version), flat.view(np.uint8)
    if bits == 8 * flat.itemsize:
        return raw
    if bits < 8:
        return pack_codes(raw, bits)
    if bits > 8 * flat.itemsize:
        return flat.astype(np.float32).view(np.uint8)
    return raw.reshape(-1, flat.itemsize)[:, : bits // 8].reshape(-1)


def integer_range(dtype: DType, bits: int | None = None) -> range:
    """The values of an integer or boolean type, or those that it has in fewer `bits`."""
    legal = RANGES[dtype]
    if bits is None or dtype == DType.BOOL:
        return legal
    return range(-(1 << bits - 1), 1 << bits - 1) if legal.start else range(1 << bits)


def is_float(dtype: DType) -> bool:
    return dtype in FLOATS
