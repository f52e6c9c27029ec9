"""Changes of scale that stay within RESCALE's rules for any ratio."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import Rounding, rounding_of
from tosa_api.layers._multiply import nearest_product
from tosa_api.layers._shapes import converted, swapped
from tosa_api.layers._tensor import (
    Quantization,
    QuantizedTensor,
    Tensor,
    code_range,
    coded,
    fitted,
    scales_of,
    step_of,
)

INT32_MAX = 2**31 - 1
# The ratio of input to output scale at which one step of the input saturates a 16-bit result.
_SATURATING_RATIO = 2.0**16
_ONE = (1 << 30, 30)


def split_scales(scales: Array, bits: int = 31) -> tuple[Array, Array]:
    """The multipliers and shifts, as int64, with scale = multiplier / 2**shift."""
    fractions, exponents = np.frexp(scales)
    shifts = np.minimum(bits - exponents.astype(np.int64), 62)
    multipliers = np.floor(np.ldexp(fractions, (shifts + exponents).astype(np.int32)) + 0.5)
    carry = multipliers == 2.0**bits
    return multipliers.astype(np.int64) >> carry, shifts - carry


def signed_form(quantization: Quantization) -> Quantization:
    """The int8 quantisation with a uint8 one's range; any other as it is."""
    if quantization.dtype.kind != "u":
        return quantization
    return Quantization(quantization.scale, quantization.zero_point - 128, axis=quantization.axis)


def signed(x: QuantizedTensor) -> QuantizedTensor:
    """Lower uint8 codes to int8, since only RESCALE takes unsigned ones."""
    if x.dtype.kind != "u":
        return x
    if isinstance(x.codes, np.ndarray):  # so that constant weights stay constant
        codes = np.asarray(x.codes ^ np.uint8(128)).view(np.int8)
    else:
        codes = tosa.rescale(x.codes, *_ONE, np.int8, input_zp=128)
    return coded(codes, signed_form(x.quantization))


def from_signed(codes: Array, output: Quantization) -> QuantizedTensor:
    """The tensor whose codes in `signed_form(output)` are these."""
    if output.dtype.kind == "u":
        codes = tosa.rescale(codes, *_ONE, np.uint8, output_zp=128)
    return coded(codes, output)


def bytes_of(x: QuantizedTensor, name: str) -> QuantizedTensor:
    """An operand that must have 8-bit codes, as int8."""
    if x.dtype.itemsize != 1:
        raise ValidationError(
            f"{name} must have int8 or uint8 codes, got {x.dtype}; use requantize"
        )
    return signed(x)


def on_codes(
    x: Tensor,
    function: Callable[[Array], Array],
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """Apply a function that picks or moves values, and so can work on codes as they are."""
    if not isinstance(x, QuantizedTensor):
        return function(x)
    step_of(x.quantization, "x")
    lowered = signed(x)
    result = coded(function(lowered.codes), lowered.quantization)
    return rescaled(result, output or x.quantization, rounding_mode)


def reach(quantization: Quantization) -> int:
    """The largest |code - zero_point|."""
    low, high = code_range(quantization.dtype)
    return max(high - quantization.zero_point, quantization.zero_point - low)


def encode(values: Array, quantization: Quantization) -> Array:
    """The nearest codes of exact float64 constants, saturated."""
    scales = scales_of(fitted(quantization, values.shape), values.ndim)
    quotients = np.array(values / scales)
    # Division can round a quotient onto a tie, but never across one.
    tied = np.abs(np.modf(quotients)[0]) == 0.5
    pairs = values[tied] + 1j * np.broadcast_to(scales, values.shape)[tied]
    distinct, places = np.unique(pairs, return_inverse=True)
    exact = [round(Fraction(pair.real) / Fraction(pair.imag)) for pair in distinct.tolist()]
    quotients[tied] = np.array(exact, np.float64)[places]
    return _rounded(quotients, quantization)


def encode_computed(values: Array, quantization: Quantization) -> Array:
    """As `encode`, for values whose last bit is already rounded, and so cannot break a tie."""
    return _rounded(values / step_of(quantization, "output"), quantization)


def _rounded(steps: Array, quantization: Quantization) -> Array:
    codes = np.clip(np.rint(steps) + quantization.zero_point, *code_range(quantization.dtype))
    return np.asarray(codes).astype(quantization.dtype)


def decode(codes: Array, quantization: Quantization) -> Array:
    """The real values of constant codes, as float64."""
    steps = codes.astype(np.float64) - quantization.zero_point
    return np.asarray(steps * scales_of(quantization, codes.ndim))


def centred(x: QuantizedTensor) -> Array:
    """code - zero_point, as int32."""
    x = signed(x)
    if x.zero_point:
        return tosa.rescale(x.codes, *_ONE, np.int32, input_zp=x.zero_point)
    return converted(x.codes, np.int32)


def rescaled(
    x: QuantizedTensor,
    output: Quantization,
    rounding_mode: Rounding = "SINGLE_ROUND",
    *,
    bound: int | None = None,
    precise: bool = False,
) -> QuantizedTensor:
    """The nearest codes of `output`, saturated. `bound` is a known limit on |code - zero_point|.

    RESCALE's multiplier errs by 2**-31 of the result, which is up to half a step of int32.
    `precise` spends more operators there, to stay within 2**-16 of a step as other types do.
    """
    output, mode = fitted(output, x.shape), rounding_of(rounding_mode)
    if x.quantization == output:
        return x
    x, target = signed(x), signed_form(output)
    if x.quantization == target:
        return from_signed(x.codes, output)
    if None not in (x.axis, output.axis) and x.axis != output.axis:
        raise ValidationError(f"output has scales along axis {output.axis}, but x along {x.axis}")
    scales = scales_of(x.quantization, x.ndim), scales_of(output, x.ndim)
    is_wide, largest = target.dtype == np.int32, bound or reach(x.quantization)
    with np.errstate(over="ignore"):
        ratios = np.minimum(np.divide(*scales), 2.0**30 if is_wide else _SATURATING_RATIO)
    multipliers, shifts = split_scales(ratios)
    codes, zero_point = x.codes, x.zero_point
    # RESCALE needs -2**(shift - 1) <= value < 2**(shift - 1). Larger values saturate anyway.
    limits = np.minimum((1 << np.maximum(shifts - 1, 0)) - 1, INT32_MAX)
    exceeds = shifts.min() < 32 and largest > limits.min()
    if is_wide and (exceeds or (precise and largest * ratios.max() > 2**14)):
        values = centred(x)
        codes = nearest_product(values, *scales)
        if mode == "DOUBLE_ROUND" and shifts.max() > 31:  # only such channels round twice
            twice = _rescale(_limited(values, limits), multipliers, shifts, 0, target, mode)
            codes = tosa.select(shifts > 31, twice, codes)
        return coded(codes, output)
    if exceeds:
        codes, zero_point = _limited(centred(x), limits), 0
    return from_signed(_rescale(codes, multipliers, shifts, zero_point, target, mode), output)


def _limited(values: Array, limits: Array) -> Array:
    high, low = np.array(limits, np.int32), np.array(-limits, np.int32)
    return tosa.maximum(tosa.minimum(values, high), low)


def _rescale(
    codes: Array,
    multipliers: Array,
    shifts: Array,
    zero_point: int,
    target: Quantization,
    mode: Rounding,
) -> Array:
    """RESCALE, whose channels are the last axis, along whichever axis the shifts vary."""
    axis = int(np.argmax(shifts.shape)) if shifts.size > 1 else None
    result = tosa.rescale(
        codes if axis is None else swapped(codes, axis, -1),
        np.ravel(multipliers).astype(np.int32),
        np.ravel(shifts).astype(np.int8),
        target.dtype,
        input_zp=zero_point,
        output_zp=target.zero_point,
        rounding_mode=mode,
    )
    return result if axis is None else swapped(result, axis, -1)
