"""Converts between real values and the codes of quantised or block-scaled tensors.

A tensor that has no scales keeps its own values.
"""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.core.packed import BlockScaled
from tosa_api.core.runtime import ordinary_floats
from tosa_api.errors import ValidationError
from tosa_api.ir.records import Tensor


def is_real(array: Array | Tensor) -> bool:
    return "float" in array.dtype.name


def has_scales(tensor: Tensor) -> bool:
    return tensor.quantization is not None or tensor.tosa_dtype in BLOCK_VALUES


def quantized(tensor: Tensor, array: Array) -> Array:
    """An input's array, from real values. Integers are refused: they may be pixels or codes."""
    label = f"input {tensor.name!r}"
    if tensor.tosa_dtype in BLOCK_VALUES:
        return _in_blocks(label, array, tensor.tosa_dtype)
    if tensor.quantization is None:
        if is_real(array) and not is_real(tensor):
            raise ValidationError(
                f"{label} is {array.dtype}, but the graph takes {tensor.dtype} and states no "
                "scale to quantise it with"
            )
        with np.errstate(over="ignore"):
            return array.astype(tensor.dtype) if array.dtype.name == "float64" else array
    if not is_real(array):
        raise ValidationError(
            f"{label} is {array.dtype}, but only floats can be quantised; if these are real "
            "values and no codes, use astype(np.float32)"
        )
    try:
        return tensor.quantization.quantize(array).view(tensor.dtype)
    except ValidationError as error:
        raise ValidationError(f"{label}: {error}") from None


def _in_blocks(label: str, array: Array, dtype: DType) -> Array:
    from tosa_api._generated.ops import cast

    if array.dtype.name not in ("float16", "float32", "float64"):
        raise ValidationError(
            f"{label} is {array.dtype}, but only float16, float32 and float64 can be quantised"
        )
    try:
        with np.errstate(over="ignore"):
            return cast(array.astype(np.float32), out_dtype=dtype)
    except ValidationError as error:
        raise ValidationError(f"{label}: {error}") from None


def dequantized(tensor: Tensor, codes: Array) -> Array:
    if isinstance(codes, BlockScaled):
        with ordinary_floats(), np.errstate(over="ignore"):
            return codes.dequantize().astype(np.float32)
    if (meaning := tensor.quantization) is None:
        return codes
    if meaning.dtype == np.uint8 and codes.dtype == np.int8:  # its signed storage
        codes = codes.view(np.uint8)
    try:
        return meaning.dequantize(codes)
    except ValidationError as error:
        raise ValidationError(f"{tensor.name!r}: {error}") from None


def dequantizer(tensor: Tensor) -> Callable[[Array], Array]:
    """`dequantized` for many arrays. One-byte codes use a table, which is faster on small ones."""
    meaning = tensor.quantization
    if meaning is None or meaning.axis is not None or tensor.dtype.itemsize > 1:
        return lambda codes: dequantized(tensor, codes)
    table = dequantized(tensor, np.arange(256, dtype=np.uint8).view(tensor.dtype))
    return lambda codes: np.asarray(table.take(codes.view(np.uint8)))


def as_real(tensor: Tensor) -> Tensor:
    """The tensor with the type of the array that `dequantized` gives for it."""
    return Tensor(tensor.name, tensor.shape, DType.FP32) if has_scales(tensor) else tensor


def check_codes(tensor: Tensor, array: Array) -> None:
    """Refuse real values for a quantised input, in a command that was run without --quantize."""
    if tensor.quantization is not None and is_real(array):
        raise ValidationError(
            f"input {tensor.name!r} is {array.dtype}, but the graph takes {tensor.dtype}; "
            "--quantize converts real values"
        )
