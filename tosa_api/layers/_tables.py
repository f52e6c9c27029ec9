"""Functions of one value, looked up in a table."""

from __future__ import annotations

from collections.abc import Callable

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import Rounding, named_errors, rounding_of
from tosa_api.layers._quantize import quantized
from tosa_api.layers._rescale import decode, encode_computed, from_signed, signed, signed_form
from tosa_api.layers._tensor import Quantization, QuantizedTensor, required, step_of
from tosa_api.layers._wide import wide

Function = Callable[[Array], Array]


@named_errors
def lookup_table(function: Function, input: Quantization, output: Quantization) -> Array:
    """The operand with which TABLE computes a function, which maps float64 arrays.

    Between 8-bit types it has 256 int8 entries, with uint8 codes lowered by 128. Between int16
    types it has 513, and TABLE's result is 128 times the output's code. Entries saturate.
    """
    for name, side in (("input", input), ("output", output)):
        if not isinstance(side, Quantization):
            raise ValidationError(f"{name} must be a Quantization, got {side!r}")
        step_of(side, name)
    input, output = signed_form(input), signed_form(output)
    if input.dtype != output.dtype or input.dtype == np.int32:
        raise ValidationError(
            f"input and output must both be 8-bit or both int16, got {input.dtype} and "
            f"{output.dtype}"
        )
    if input.dtype == np.int8:
        return encode_computed(_sample(function, decode(np.arange(-128, 128), input)), output)
    values = _sample(function, decode(np.arange(-32768, 32769, 64), input))
    values = np.clip(values, *decode(np.array([-32768, 32767]), output))
    points, midpoints = values[::2], values[1::2]
    # Sharing each segment's error between its ends and its middle halves the worst one.
    errors = (points[:-1] + points[1:]) / 2 - midpoints
    return encode_computed(points - np.append(errors, 0) / 2, output)


@named_errors
def lookup(
    x: QuantizedTensor,
    /,
    function: Function,
    *,
    output: Quantization,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> QuantizedTensor:
    """Apply any function of one value to 8-bit or int16 codes, through its `lookup_table`."""
    x, output = signed(quantized(x, "x")), required(output)
    step, rounding_mode = step_of(output, "output"), rounding_of(rounding_mode)
    step_of(x.quantization, "x")
    found = tosa.table(x.codes, lookup_table(function, x.quantization, output))
    if x.dtype == np.int8:
        return from_signed(found, output)
    return wide(found, step / 128, 1 << 22).to(output, rounding_mode)


def _sample(function: Function, points: Array) -> Array:
    if not callable(function):
        raise ValidationError(f"function must be callable, got {function!r}")
    with np.errstate(all="ignore"):
        values = np.asarray(function(points.copy()))
    if not np.can_cast(values.dtype, np.float64, "same_kind"):
        raise ValidationError(f"function must give real numbers, gave {values.dtype}")
    values = values.astype(np.float64)
    if values.shape != points.shape:
        raise ValidationError(f"function must keep the shape {points.shape}, gave {values.shape}")
    if np.isnan(values).any():
        raise ValidationError(f"function gives NaN at {points[np.isnan(values)][0]}")
    return values
