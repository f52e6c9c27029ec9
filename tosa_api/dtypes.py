"""Translates among DType, NumPy, names, each file version's codes and packed constant bytes.

Wherever a type is asked for, it may be a DType, a name in any case (`"bf16"`, `"bfloat16"`) or a
NumPy type. NumPy's int64 is INT64; say `DType.INT48` or `DType.SHAPE` for those.
"""

from __future__ import annotations

import operator
from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import ml_dtypes
import numpy as np
import numpy.typing as npt

from tosa_api._generated.dtypes import BITS, BLOCK_VALUES, CODES, RETIRED_C_CODES
from tosa_api._generated.enums import DType
from tosa_api._typing import Array, DTypeLike, TorchDType
from tosa_api.core.arrays import array_of, numpy_dtype
from tosa_api.core.runtime import ordinary_floats
from tosa_api.errors import UnsupportedError, ValidationError
from tosa_api.serial import packing, unpacking
from tosa_api.serial.tables import check_version

__all__ = [
    "DType",
    "bits",
    "from_c_code",
    "from_code",
    "from_name",
    "from_numpy",
    "pack",
    "packed_size",
    "to_c_code",
    "to_code",
    "to_name",
    "to_numpy",
    "unpack",
]

# Where types share a NumPy type, _BY_NAME picks the one of the same name: int64 is INT64.
_BY_NUMPY_NAME = {held.name: dtype for dtype, held in reversed(packing.NUMPY_TYPES.items())}
_BY_NAME = _BY_NUMPY_NAME | {dtype.name.lower(): dtype for dtype in DType}
_RETIRED_C = "Arm's retired C API"


def from_name(name: str) -> DType:
    """The type with this name in TOSA or in NumPy."""
    if not isinstance(name, str) or name.lower() not in _BY_NAME:
        raise ValidationError(f"no type is named {name!r}; they are {', '.join(map(str, DType))}")
    return _BY_NAME[name.lower()]


def to_name(dtype: DTypeLike) -> str:
    """The type's name as Arm's schema writes it, such as `"FP32"`."""
    return _resolved(dtype).name


def from_numpy(dtype: npt.DTypeLike | TorchDType) -> DType:
    """The type of arrays that have this NumPy, ml_dtypes or PyTorch type, in either byte order."""
    try:
        name = None if dtype is None else numpy_dtype(dtype).name
    except (TypeError, ValueError):
        name = None
    if name not in _BY_NUMPY_NAME:
        raise ValidationError(f"{dtype!r} is no TOSA type; those are {', '.join(_BY_NUMPY_NAME)}")
    return _BY_NAME[name]


def to_numpy(dtype: DTypeLike) -> np.dtype[Any]:
    """The NumPy or ml_dtypes type that holds the values, and not a block's scale."""
    return packing.numpy_type(_resolved(dtype))


def from_code(code: SupportsIndex, version: str = "1.0") -> DType:
    """The type that has this number in files of a version."""
    return _decoded(CODES[check_version(version)], code, f"TOSA {version}")


def to_code(dtype: DTypeLike, version: str = "1.0") -> int:
    """The type's number in files of a version."""
    return _encoded(CODES[check_version(version)], dtype, f"TOSA {version}")


def from_c_code(code: SupportsIndex) -> DType:
    """The type that has this `tosa_datatype_t` in the C API that Arm shipped with 0.80."""
    return _decoded(RETIRED_C_CODES, code, _RETIRED_C)


def to_c_code(dtype: DTypeLike) -> int:
    """The type's `tosa_datatype_t` in the C API that Arm shipped with 0.80."""
    return _encoded(RETIRED_C_CODES, dtype, _RETIRED_C)


def bits(dtype: DTypeLike) -> int:
    """The width of one value, without its share of a block's scale. A boolean takes 8."""
    if (resolved := _resolved(dtype)) not in BITS:
        raise UnsupportedError(f"{resolved} has no `bits`: api_spec.yaml must state them")
    return BITS[resolved]


def packed_size(dtype: DTypeLike, count: int, version: str = "1.0") -> int:
    """The bytes that `count` values take as a constant."""
    return packing.packed_size(_single(dtype), _sizes(count)[0], check_version(version))


def pack(values: npt.ArrayLike, dtype: DTypeLike, version: str = "1.0") -> bytes:
    """The values as a constant's bytes. Floats are rounded; one that does not fit is refused."""
    dtype = _single(dtype)
    version = check_version(version)
    try:
        given = array_of(values)
    except ValidationError as error:
        raise ValidationError(f"values {error}") from None
    with ordinary_floats():
        array = _fitted(given, dtype, packing.stored_bits(dtype, version))
        return packing.pack(array, dtype, version).tobytes()


def unpack(
    data: bytes | bytearray | memoryview,
    dtype: DTypeLike,
    shape: int | Sequence[int],
    version: str = "1.0",
) -> Array:
    """A new array from a constant's bytes, which may be followed by padding."""
    view = memoryview(data).cast("B")
    with ordinary_floats():
        return unpacking.unpack(view, _single(dtype), _sizes(shape), check_version(version)).copy()


def _resolved(dtype: DTypeLike) -> DType:
    if isinstance(dtype, DType):
        return dtype
    return from_name(dtype) if isinstance(dtype, str) else from_numpy(dtype)


def _single(dtype: DTypeLike) -> DType:
    """Resolve a type, and refuse a block-scaled one, which has no code or bytes of its own."""
    if (resolved := _resolved(dtype)) in BLOCK_VALUES:
        raise ValidationError(
            f"{resolved} is block-scaled, and files state its values and its scales apart; "
            f"use {BLOCK_VALUES[resolved]} for the values, and {DType.FP8UE8M0} for the scales"
        )
    return resolved


def _decoded(codes: Mapping[DType, int], code: SupportsIndex, owner: str) -> DType:
    if isinstance(code, DType):
        raise ValidationError(f"DType.{code} is not a code of {owner}")
    for dtype, known in codes.items():
        if known == code:
            return dtype
    raise ValidationError(f"{owner} has no type {code!r}; its codes are {sorted(codes.values())}")


def _encoded(codes: Mapping[DType, int], dtype: DTypeLike, owner: str) -> int:
    dtype = _single(dtype)
    if dtype not in codes:
        raise ValidationError(f"{owner} has no {dtype}; its types are {', '.join(map(str, codes))}")
    return codes[dtype]


def _sizes(shape: int | Sequence[int]) -> tuple[int, ...]:
    sizes = tuple(map(operator.index, np.ravel(shape)))
    if min(sizes, default=0) < 0:
        raise ValidationError(f"a size cannot be negative, got {shape}")
    return sizes


def _fitted(array: Array, dtype: DType, stored_bits: int) -> Array:
    held = packing.numpy_type(dtype)
    if array.dtype == held and (packing.is_float(dtype) or stored_bits == 8 * held.itemsize):
        return array
    if array.dtype.name in _BY_NUMPY_NAME and not array.dtype.name.startswith(("int", "uint")):
        array = array.astype(np.float64)
    elif array.dtype.name == "int4":
        array = array.astype(np.int8)
    elif array.dtype.kind not in "iu":
        raise ValidationError(f"values must be numbers that fit {dtype}, got {array.dtype}")
    with np.errstate(all="ignore"):
        if packing.is_float(dtype):
            converted = array.astype(np.float64).astype(held)
            fits = _is_rounding(converted, array)
        else:
            wide = array.astype(np.int64)
            legal = packing.integer_range(dtype, stored_bits)
            fits = (wide == array) & ((wide < 0) == (array < 0))
            fits &= (wide >= legal.start) & (wide <= legal.stop - 1)
            converted = wide.astype(held)
    if not fits.all():
        raise ValidationError(f"{array[~fits].flat[0]} does not fit {dtype}")
    return converted


def _is_rounding(converted: Array, given: Array) -> Any:
    """For each element, whether the conversion only rounded it.

    A test for infinity would not do: types without one saturate or give NaN, and types without NaN
    turn it into a number.
    """
    found = converted.astype(np.float64)
    info = ml_dtypes.finfo(converted.dtype)  # type: ignore[no-untyped-call, unused-ignore]
    slack = np.maximum(np.abs(found) * float(info.eps), float(info.smallest_subnormal)) / 2
    near = np.isfinite(found) & (np.abs(found - given) <= slack * 1.001)
    return near | (found == given) | (np.isnan(found) & np.isnan(given))
