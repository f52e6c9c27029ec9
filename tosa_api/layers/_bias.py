"""A convolution's bias, as the integers that TOSA adds to its sums."""

from __future__ import annotations

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.core.arrays import value_of
from tosa_api.errors import ValidationError
from tosa_api.layers._rescale import rescaled
from tosa_api.layers._tensor import Quantization, QuantizedTensor, Tensor, floats, tensor
from tosa_api.layers._wide import constant_values


def checked_bias(value: Tensor, channels: int) -> Tensor:
    """Check the bias's shape. One made by `tosa.int48` is returned as it is, to keep that type."""
    bias = tensor(value, "bias")
    if bias.shape not in ((1,), (channels,)):
        raise ValidationError(f"bias must have shape ({channels},), got {bias.shape}")
    return value if _is_int48(value) else bias


def _is_int48(value: Tensor) -> bool:
    return not isinstance(value, QuantizedTensor) and value_of(value).code == tosa.DType.INT48


def integer_bias(bias: Tensor | None, sums: Quantization, channels: int, *, wide: bool) -> Array:
    """The bias in steps of the sums: int48 if they are `wide`, and otherwise int32."""
    if bias is None:
        bias = np.zeros(channels, np.float32)
    elif isinstance(bias, QuantizedTensor):
        if not isinstance(bias.codes, np.ndarray):
            if wide:  # no operator widens to int48
                raise ValidationError(
                    "bias must be constant, or tosa.int48 steps of the sums, for an int16 x"
                )
            return rescaled(bias, sums).codes
    elif wide and _is_int48(bias):
        return bias
    elif wide and bias.dtype.kind == "i":
        raise ValidationError(
            f"bias is {bias.dtype}; codes need a QuantizedTensor, and steps of the sums tosa.int48"
        )
    else:
        floats(bias, "bias")
    steps, bits = np.rint(constant_values(bias, "bias") / np.array(sums.scale)), 48 if wide else 32
    if np.abs(steps).max() >= 2 ** (bits - 1):
        raise ValidationError(
            f"bias needs {np.abs(steps).max():.3g} steps of x's scale times weight's, "
            f"which int{bits} cannot hold"
        )
    steps = np.broadcast_to(steps, channels)
    return tosa.int48(np.array(steps, np.int64)) if wide else np.array(steps, np.int32)
