"""The bytes of constants: little-endian and row-major, in each version's widths."""

from __future__ import annotations

import math
from typing import Any

import ml_dtypes  # noqa: F401  (it gives NumPy the names of its types)
import numpy as np

from tosa_api._generated.dtypes import BITS, FLOATS, NUMPY_NAMES, RANGES, VERSION_BITS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.errors import FormatError, UnsupportedError

NUMPY_TYPES = {dtype: np.dtype(name) for dtype, name in NUMPY_NAMES.items()}


def numpy_type(dtype: DType) -> np.dtype[Any]:
    if dtype not in NUMPY_TYPES:
        raise UnsupportedError(f"{dtype} has no NumPy type: api_spec.yaml must state one")
    return NUMPY_TYPES[dtype]


def stored_bits(dtype: DType, version: str) -> int:
    """Values narrower than a byte follow each other from its lowest bit."""
    return VERSION_BITS.get((version, dtype)) or BITS[dtype]


def packed_size(dtype: DType, count: int, version: str) -> int:
    return (count * stored_bits(dtype, version) + 7) // 8


def unpack(data: bytes | memoryview, dtype: DType, shape: tuple[int, ...], version: str) -> Array:
    """A read-only array, which is a view of `data` where it can be. Padding may follow."""
    held, count = numpy_type(dtype), math.prod(shape)
    bits = stored_bits(dtype, version)
    size = (count * bits + 7) // 8
    if len(data) < size:
        raise FormatError(f"{dtype} of shape {list(shape)} takes {size} bytes, not {len(data)}")
    if bits == 8 * held.itemsize and dtype != DType.BOOL:
        array = np.frombuffer(data, held, count)
        if not array.flags.aligned:
            array = array.copy()
    else:
        array = _widened(np.frombuffer(data, np.uint8, size), held, bits, count)
    array.flags.writeable = False
    return array.reshape(shape)


def _widened(raw: Array, held: np.dtype[Any], bits: int, count: int) -> Array:
    if bits == 4:
        halves: Array = np.stack([raw & 15, raw >> 4], axis=1)
        return halves.reshape(-1)[:count].view(held)
    if bits < 8:
        digits = np.unpackbits(raw, count=count * bits, bitorder="little").reshape(count, bits)
        return np.packbits(digits, axis=1, bitorder="little").reshape(-1).view(held)
    if held.kind == "b":
        return raw.view(held) if raw.max(initial=0) < 2 else raw.astype(held)
    if held.kind != "i":  # old files hold bf16 as float32
        with np.errstate(invalid="ignore"):
            return raw.view(np.float32).astype(held)
    wide = np.zeros((count, held.itemsize), np.uint8)
    wide[:, -bits // 8 :] = raw.reshape(count, bits // 8)
    signed: Array = wide.view(held).reshape(-1) >> (8 * held.itemsize - bits)
    return signed


def pack(array: Array, dtype: DType, version: str) -> Array:
    """The bytes of values that have `dtype`'s NumPy type and fit it; a view where it can be."""
    flat = np.ascontiguousarray(array).reshape(-1)
    bits, raw = stored_bits(dtype, version), flat.view(np.uint8)
    if bits == 8 * flat.itemsize:
        return raw
    if bits == 4:
        pairs: Array = raw[::2] & 15
        pairs[: len(raw) // 2] |= raw[1::2] << 4
        return pairs
    if bits < 8:
        digits = np.unpackbits(raw[:, np.newaxis], axis=1, count=bits, bitorder="little")
        return np.packbits(digits, bitorder="little")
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


def is_view(array: Array) -> bool:
    """Whether `unpack` gave a view of its data, not a copy."""
    owner: Any = array
    while isinstance(owner, np.ndarray):
        owner = owner.base
    return owner is not None
