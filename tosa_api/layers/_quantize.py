"""Between floats and codes."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array, DTypeLike, TensorLike
from tosa_api.core.arrays import storage_dtype, type_code
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import (
    FLOATS,
    Rounding,
    axis_of,
    named_errors,
    real,
    reals,
    rounding_of,
)
from tosa_api.layers._divide import nearest_codes
from tosa_api.layers._rescale import (
    centred,
    encode,
    from_signed,
    rescaled,
    signed_form,
    split_scales,
)
from tosa_api.layers._shapes import converted
from tosa_api.layers._tensor import (
    Quantization,
    QuantizedTensor,
    Scale,
    Tensor,
    code_range,
    code_type,
    coded,
    fitted,
    floats,
    required,
    scales_of,
)


@named_errors
def multiplier_shift(scale: float, *, scale32: bool = True) -> tuple[int, int]:
    """RESCALE's multiplier and shift for a scale: scale = multiplier / 2**shift.

    The multiplier has 31 significant bits, or 15 without `scale32`.
    """
    bits = 31 if scale32 else 15
    multiplier, shift = split_scales(np.array(real(scale, "scale", least=0)), bits)
    if shift < 2:
        raise ValidationError(f"scale must be below 2**{bits - 2}, got {scale}")
    return int(multiplier), int(shift)


@named_errors
def choose_range(
    minimum: Scale,
    maximum: Scale,
    *,
    dtype: DTypeLike = np.int8,
    symmetric: bool = False,
    axis: int | None = None,
) -> Quantization:
    """The quantisation that spans a range, stretched to hold 0 and moved so that 0 has a code.

    `symmetric` puts 0 on the middle code, as int16, int32 and ranges along an `axis` always do.
    """
    kind, low, high = (
        code_type(dtype, "dtype"),
        reals(minimum, "minimum"),
        reals(maximum, "maximum"),
    )
    if low.shape != high.shape or (low > high).any():
        raise ValidationError(f"minimum {minimum} must match maximum {maximum}, and not exceed it")
    first, last = code_range(kind)
    low, high = np.minimum(low, 0), np.maximum(high, 0)
    if symmetric or kind.itemsize > 1 or axis is not None or low.ndim:
        zero_point = (first + last + 1) // 2
        scale = np.maximum(-low, high) / (last - zero_point)
    else:
        scale = (high - low) / (last - first)
        zero_point = first + round(float(-low / (scale or 1)))
    return Quantization(np.where(scale > 0, scale, 1), zero_point, axis=axis, dtype=kind)


@named_errors
def quantize_weight(weight: Array, /, *, axis: int | None = None) -> QuantizedTensor:
    """Constant floats as symmetric int8, with one scale or one for each index of `axis`.

    This uses no operator, so the result is a constant even while tracing.
    """
    values = reals(weight, "weight")
    kept = None if axis is None else axis_of(axis, values.ndim)
    largest = np.abs(values).max(axis=tuple(i for i in range(values.ndim) if i != kept))
    quantization = choose_range(-largest, largest, symmetric=True, axis=kept)
    return coded(encode(values, quantization), quantization)


@named_errors
def quantize(x: TensorLike, /, output: Quantization) -> QuantizedTensor:
    """The nearest codes of a float tensor, saturated. Ties go to the even code."""
    values = converted(floats(x, "x"), np.float32)
    output = fitted(required(output), values.shape)
    scales = _float32_scales(output, values.ndim, "output")
    return from_signed(nearest_codes(values, scales, signed_form(output)), output)


@named_errors
def dequantize(x: QuantizedTensor, /, *, dtype: DTypeLike = np.float32) -> Array:
    """The real values of a quantised tensor, as float32, float16 or bfloat16."""
    try:
        kind = storage_dtype(type_code(dtype))
    except (KeyError, ValidationError):
        kind = None
    if kind is None or kind.name not in FLOATS:
        raise ValidationError(f"dtype must be one of {', '.join(FLOATS)}, got {dtype}")
    steps = tosa.cast(centred(quantized(x, "x")), np.float32)
    scales = _float32_scales(x.quantization, x.ndim, "x")
    return converted(tosa.mul(steps, scales.astype(np.float32)), kind)


@named_errors
def requantize(
    x: QuantizedTensor, /, output: Quantization, *, rounding_mode: Rounding = "SINGLE_ROUND"
) -> QuantizedTensor:
    """The nearest codes in another quantisation, saturated.

    A value within 2**-16 steps of a tie may take either neighbour. Where the ratio of the scales is
    a power of two there is no such doubt, and ties round up. "DOUBLE_ROUND" instead gives what
    RESCALE does in that mode, as TFLite does.
    """
    precise = rounding_of(rounding_mode) == "SINGLE_ROUND"
    return rescaled(quantized(x, "x"), required(output), rounding_mode, precise=precise)


def quantized(value: Any, name: str) -> QuantizedTensor:
    if not isinstance(value, QuantizedTensor):
        found = getattr(value, "dtype", type(value).__name__)
        raise ValidationError(f"{name} must be a QuantizedTensor, got {found}")
    return value


def in_float32(
    x: Tensor, function: Callable[[Array], Array], output: Quantization | None
) -> Tensor:
    """Apply a function in float32. A quantised result is like the input unless `output` says."""
    if isinstance(x, QuantizedTensor):
        return quantize(function(dequantize(x)), output or x.quantization)
    return converted(function(converted(x, np.float32)), x.dtype)


def _float32_scales(quantization: Quantization, rank: int, name: str) -> Array:
    """`scales_of`, if they and their reciprocals are within float32's range."""
    scales = scales_of(quantization, rank)
    if scales.min() < 2.0**-126 or scales.max() > 2.0**126:
        raise ValidationError(f"the scale of {name} must be from 2**-126 to 2**126, for float32")
    return scales
