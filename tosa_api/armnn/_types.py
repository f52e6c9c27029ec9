"""Arm NN's data types, tensor descriptions and constants."""

from __future__ import annotations

import enum
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
import numpy.typing as npt

from tosa_api import DType, dtypes
from tosa_api._typing import Array, DTypeLike
from tosa_api.core.arrays import type_code
from tosa_api.errors import LimitError, ValidationError
from tosa_api.layers import Quantization, QuantizedTensor
from tosa_api.layers._arguments import integers, is_sequence
from tosa_api.layers._tensor import Scale, Tensor, fitted

E = TypeVar("E", bound=enum.Enum)


def member(kind: type[E], value: object, name: str) -> E:
    """An enum's member, given as itself or by name."""
    if isinstance(value, kind):
        return value
    if isinstance(value, str) and value in kind.__members__:
        return kind[value]
    raise ValidationError(f"{name} must be one of {', '.join(kind.__members__)}, got {value!r}")


class DataType(enum.Enum):
    """Arm NN's element types."""

    Float16 = enum.auto()
    Float32 = enum.auto()
    QAsymmU8 = enum.auto()
    Signed32 = enum.auto()
    Boolean = enum.auto()
    QSymmS16 = enum.auto()
    QSymmS8 = enum.auto()
    QAsymmS8 = enum.auto()
    BFloat16 = enum.auto()
    Signed64 = enum.auto()


_DTYPES = {
    DataType.Float16: DType.FP16,
    DataType.BFloat16: DType.BF16,
    DataType.Float32: DType.FP32,
    DataType.QAsymmU8: DType.UINT8,
    DataType.QAsymmS8: DType.INT8,
    DataType.QSymmS8: DType.INT8,
    DataType.QSymmS16: DType.INT16,
    DataType.Signed32: DType.INT32,
    DataType.Boolean: DType.BOOL,
}
_DATA_TYPES = {dtype: data_type for data_type, dtype in _DTYPES.items()}
_ASYMMETRIC = (DataType.QAsymmU8, DataType.QAsymmS8)
_QUANTIZED = (*_ASYMMETRIC, DataType.QSymmS8, DataType.QSymmS16)


def to_dtype(data_type: DataType | str) -> DType:
    """The TOSA type that holds an Arm NN type. Signed64 has none in TOSA 1.0, and is refused."""
    found = member(DataType, data_type, "data_type")
    if found not in _DTYPES:
        raise ValidationError(f"data_type {found.name} has no TOSA 1.0 type; use Signed32")
    return _DTYPES[found]


def from_dtype(dtype: DTypeLike, *, asymmetric: bool = False) -> DataType:
    """The Arm NN type for a TOSA type. INT8 is QSymmS8, or with `asymmetric` QAsymmS8."""
    try:
        found = DType(type_code(dtype))
    except ValidationError as error:
        raise ValidationError(f"dtype {error}") from None
    if found not in _DATA_TYPES:
        legal = ", ".join(one.name for one in _DATA_TYPES)
        raise ValidationError(f"dtype {found.name} has no Arm NN type; these do: {legal}")
    return DataType.QAsymmS8 if asymmetric and found is DType.INT8 else _DATA_TYPES[found]


def version_at_least(version: str | Sequence[int], minimum: str | Sequence[int]) -> bool:
    """Whether a version, as "0.80.1" or (0, 80, 1), is no older. Missing parts are 0."""
    return _version(version, "version") >= _version(minimum, "minimum")


def _version(value: Any, name: str) -> tuple[int, ...]:
    parts = value
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})*", value):
        parts = [int(part) for part in value.split(".")]
    if not is_sequence(parts) or not 1 <= len(parts) <= 3:
        raise ValidationError(f"{name} must be like '1.0.2' or (1, 0, 2), got {value!r}")
    return (*integers(parts, name, least=0), 0, 0)[:3]


@dataclass(frozen=True, init=False)
class TensorInfo:
    """A tensor's shape, type and quantisation: real = (code - offset) * scale.

    The Q types need a scale, and a Signed32 bias may have one. With `quantization_dim` there is
    one for each index of that axis.
    """

    shape: tuple[int, ...]
    data_type: DataType
    quantization: Quantization | None

    def __init__(
        self,
        shape: Sequence[int],
        data_type: DataType | str,
        scale: Scale | None = None,
        offset: int = 0,
        *,
        quantization_dim: int | None = None,
    ) -> None:
        sizes, kind = integers(shape, "shape", least=1), member(DataType, data_type, "data_type")
        if max(sizes, default=1) >= 2**31:
            raise ValidationError(f"shape {sizes} has a size that does not fit int32")
        dtype, quantization = to_dtype(kind), None
        if offset != 0 and kind not in _ASYMMETRIC:
            raise ValidationError(f"offset must be 0 for {kind.name}, got {offset}")
        if scale is not None:
            if kind not in (*_QUANTIZED, DataType.Signed32):
                raise ValidationError(f"scale is only for integer types, not {kind.name}")
            quantization = Quantization(scale, offset, axis=quantization_dim, dtype=dtype)
            quantization = fitted(quantization, sizes)
        elif kind in _QUANTIZED or quantization_dim is not None:
            raise ValidationError(f"scale is needed for a quantised {kind.name}")
        vars(self).update(shape=sizes, data_type=kind, quantization=quantization)

    @property
    def dtype(self) -> np.dtype[Any]:
        """The NumPy type of its arrays."""
        return dtypes.to_numpy(to_dtype(self.data_type))


def checked_info(value: object, name: str) -> TensorInfo:
    if not isinstance(value, TensorInfo):
        raise ValidationError(f"{name} must be a TensorInfo, got {value!r}")
    return value


def operand(info: TensorInfo, values: Array) -> Tensor:
    """The values as layers take them."""
    found = info.quantization
    if found is None:
        return values
    return QuantizedTensor(values, found.scale, found.zero_point, axis=found.axis)


def info_of(x: Tensor) -> TensorInfo:
    if not isinstance(x, QuantizedTensor):
        return TensorInfo(x.shape, from_dtype(x.dtype))
    data_type = from_dtype(x.dtype, asymmetric=x.axis is None)
    return TensorInfo(x.shape, data_type, x.scale, x.zero_point, quantization_dim=x.axis)


@dataclass(frozen=True, init=False, eq=False)
class ConstTensor:
    """A constant, from its little-endian bytes, its values, or one value for every element.

    The values of a quantised type are its codes. They are copied, and refused if the type cannot
    hold them; only floats are rounded.
    """

    info: TensorInfo
    values: Array

    def __init__(
        self, info: TensorInfo, data: npt.ArrayLike | bytes | bytearray | memoryview
    ) -> None:
        info = checked_info(info, "info")
        if isinstance(data, bytes | bytearray | memoryview):
            values = _from_bytes(bytes(data), info)
        else:
            values = _from_values(data, info)
        values.flags.writeable = False
        vars(self).update(info=info, values=values)

    def to_bytes(self) -> bytes:
        """The values as a TOSA constant's bytes."""
        return dtypes.pack(self.values, to_dtype(self.info.data_type))


def _from_bytes(data: bytes, info: TensorInfo) -> Array:
    size = math.prod(info.shape) * info.dtype.itemsize
    if len(data) != size:
        raise ValidationError(
            f"data has {len(data)} bytes, but {info.data_type.name} {info.shape} takes {size}"
        )
    return dtypes.unpack(data, to_dtype(info.data_type), info.shape)


def _from_values(data: npt.ArrayLike, info: TensorInfo) -> Array:
    try:
        given = np.asarray(data)
    except ValueError as error:
        raise ValidationError(f"data is not an array: {error}") from None
    if not np.can_cast(given.dtype, np.float64):
        raise ValidationError(f"data must be real numbers, got {given.dtype}")
    if given.shape not in ((), info.shape, (math.prod(info.shape),)):
        raise ValidationError(f"data has shape {given.shape}, but info has {info.shape}")
    with np.errstate(all="ignore"):
        values = given.astype(info.dtype)
    wanted, held = given.astype(np.float64), values.astype(np.float64)
    lost = wanted != held if info.dtype.kind in "iub" else np.isinf(held) & np.isfinite(wanted)
    if lost.any():
        raise ValidationError(f"data holds {given[lost][0]}, which {info.data_type.name} cannot")
    try:
        return values.reshape(info.shape) if values.ndim else np.full(info.shape, values)
    except (MemoryError, ValueError):
        raise LimitError(f"there is no memory for a constant of shape {info.shape}") from None
