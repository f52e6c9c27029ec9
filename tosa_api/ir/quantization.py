"""What a tensor's integer codes mean, and the arithmetic between them and real values."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeAlias

import numpy as np

from tosa_api._generated.enums import DType
from tosa_api._typing import Array, DTypeLike
from tosa_api.core.arrays import storage_dtype, type_code
from tosa_api.errors import ValidationError
from tosa_api.ir.numbers import integer, reals

Scale: TypeAlias = float | Sequence[float] | Array

_CODE_TYPES = (DType.INT8, DType.UINT8, DType.INT16, DType.INT32)
#: The frameworks whose rounding differs from dividing, with ties to the even code.
TFLITE, TORCH = "tflite", "torch"


def code_type(dtype: DTypeLike, name: str) -> np.dtype[Any]:
    try:
        code = type_code(dtype)
    except ValidationError:
        code = None
    if code is None or code not in _CODE_TYPES:
        raise ValidationError(f"{name} must be int8, uint8, int16 or int32, got {dtype}")
    return storage_dtype(code)


def code_range(dtype: np.dtype[Any]) -> tuple[int, int]:
    codes = 1 << 8 * dtype.itemsize
    return (0, codes - 1) if dtype.kind == "u" else (-codes // 2, codes // 2 - 1)


@dataclass(frozen=True, init=False)
class Quantization:
    """What integer codes mean: real = (code - zero_point) * scale.

    With `axis`, `scale` has one value for each index of that axis. `dtype` is int8, uint8, int16
    or int32; as in TOSA, only the first two may have a zero point.
    """

    scale: float | tuple[float, ...]
    zero_point: int
    axis: int | None
    dtype: np.dtype[Any]

    #: The framework whose rounding `quantize` follows. `==` ignores it: codes mean the same.
    _framework: ClassVar[str | None] = None

    def __init__(
        self,
        scale: Scale,
        zero_point: int = 0,
        *,
        axis: int | None = None,
        dtype: DTypeLike = np.int8,
    ) -> None:
        scales, kind = reals(scale, "scale"), code_type(dtype, "dtype")
        if scales.min() <= 0:
            raise ValidationError(f"scale must be positive, got {scales.min()}")
        if scales.ndim != (axis is not None):
            raise ValidationError(
                "scale must be one number, or with an axis one for each channel; "
                f"got shape {scales.shape} and axis={axis}"
            )
        low, high = code_range(kind) if kind.itemsize == 1 else (0, 0)
        if not low <= integer(zero_point, "zero_point") <= high:
            legal = f"from {low} to {high}" if high else "0"
            raise ValidationError(f"zero_point must be {legal} for {kind}, got {zero_point}")
        vars(self).update(
            scale=float(scales) if axis is None else tuple(scales.tolist()),
            zero_point=int(zero_point),
            axis=None if axis is None else integer(axis, "axis"),
            dtype=kind,
        )

    def quantize(self, values: Array) -> Array:
        """The codes of an array of floats, saturated, and rounded as the source's framework does.

        TFLite rounds ties away from zero; PyTorch multiplies by the scale's reciprocal. All compute
        in float32, and otherwise ties go to the even code.
        """
        values = np.asarray(values)
        if "float" not in values.dtype.name:
            raise ValidationError(f"only floats can be quantised, got {values.dtype}")
        with np.errstate(over="ignore", invalid="ignore"):
            values, scales = values.astype(np.float32), self._scales(values.shape)
            if np.isnan(values).any():
                raise ValidationError("a NaN has no code, and so cannot be quantised")
            steps = values * (1 / scales) if self._framework == TORCH else values / scales
            steps = steps.astype(np.float64)
        if self._framework == TFLITE:
            steps = np.trunc(steps + np.copysign(0.5, steps))
        codes = np.clip(np.rint(steps) + self.zero_point, *code_range(self.dtype))
        return np.asarray(codes).astype(self.dtype)

    def dequantize(self, codes: Array) -> Array:
        """The real values of an array of codes, in float32."""
        codes = np.asarray(codes)
        if codes.dtype.name != self.dtype.name:
            raise ValidationError(f"the codes must be {self.dtype}, got {codes.dtype}")
        steps = (codes.astype(np.int64) - self.zero_point).astype(np.float32)
        return np.asarray(steps * self._scales(codes.shape))

    def _scales(self, shape: tuple[int, ...]) -> Array:
        scales = np.array(self.scale, np.float32)
        if self.axis is None:
            return scales
        if not -len(shape) <= self.axis < len(shape) or shape[self.axis] != scales.size:
            raise ValidationError(
                f"scale has {scales.size} values, which do not fit axis {self.axis} of {shape}"
            )
        return scales.reshape(-1, *[1] * (len(shape) - 1 - self.axis % len(shape)))


Quantization.__module__ = "tosa_api.layers"  # pickles hold this name


def stated(
    scales: Sequence[float],
    zero_points: Sequence[int],
    axis: int | None,
    dtype: DTypeLike,
    framework: str | None = None,
) -> Quantization | None:
    """The Quantization for a file's scales and zero points; None if the class cannot hold them."""
    if not len(scales) or len(set(zero_points)) > 1:
        return None
    scale = scales[0] if axis is None and len(scales) == 1 else scales
    try:
        found = Quantization(scale, next(iter(zero_points), 0), axis=axis, dtype=dtype)
    except ValidationError:
        return None
    vars(found)["_framework"] = framework
    return found


def arguments_of(quantization: Quantization) -> tuple[Any, ...]:
    """The arguments, as plain values, with which `stated` rebuilds this quantization."""
    scales = np.ravel(quantization.scale).tolist()
    axis, dtype = quantization.axis, quantization.dtype.name
    return scales, [quantization.zero_point], axis, dtype, quantization._framework
