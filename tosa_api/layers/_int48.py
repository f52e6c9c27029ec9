"""From the int48 sums of int16 activations to codes.

RESCALE is the only operator that reads int48. It does so with a 15-bit multiplier, rounds once,
and needs its result to fit int32 before it saturates.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.errors import UnpredictableError, ValidationError
from tosa_api.layers._arguments import Rounding, rounding_of
from tosa_api.layers._rescale import from_signed, rescaled, signed_form, split_scales
from tosa_api.layers._tensor import Quantization, QuantizedTensor, coded, fitted

# The ratio of input to output scale at which a sum of 1 saturates every output type.
_SATURATING_RATIO = 2.0**32
_INT32 = Quantization(1.0, dtype=np.int32)


def from_int48(
    sums: Array,
    meaning: Quantization,
    output: Quantization | None,
    rounding_mode: Rounding,
    shape: Sequence[int],
    arrange: Callable[[Array], Array],
) -> QuantizedTensor:
    """The codes of `output`, saturated, or by default the sums as int32.

    `arrange` gives codes the result's `shape`, and keeps their last axis.
    """
    output = output or meaning
    if rounding_of(rounding_mode) == "DOUBLE_ROUND":
        raise ValidationError(
            "rounding_mode cannot be DOUBLE_ROUND for int16 activations: TOSA, like TFLite, "
            "rounds their int48 sums once; use SINGLE_ROUND"
        )
    if output.axis not in (None, -1, len(shape) - 1):
        raise ValidationError(
            f"output has scales along axis {output.axis}, but for int16 activations they may vary "
            "only along the last"
        )
    target = signed_form(fitted(output, shape))
    with np.errstate(over="ignore"):
        ratios = np.minimum(np.divide(meaning.scale, target.scale), _SATURATING_RATIO)
    if ratios.max() <= 1:
        return from_signed(arrange(_rescale(sums, ratios, target)), output)
    # A ratio above 1 could carry a sum out of int32. So the sums first go to int32 with ratios of
    # at most 1, and the rest is applied in int32, where values can be limited first. The 15-bit
    # multiplier is the same as in one step, and no channel is rounded in both steps.
    values = arrange(_rescale(sums, np.minimum(ratios, 1), _INT32))
    multipliers, shifts = split_scales(np.maximum(ratios, 1), 15)
    gains = Quantization(
        multipliers / 2.0**shifts, axis=-1 if ratios.ndim else None, dtype=np.int32
    )
    steps = Quantization(1.0, target.zero_point, dtype=target.dtype)
    return from_signed(rescaled(coded(values, gains), steps).codes, output)


def _rescale(sums: Array, ratios: Array, target: Quantization) -> Array:
    multipliers, shifts = split_scales(np.ravel(ratios), 15)
    try:
        return tosa.rescale(
            sums,
            multipliers.astype(np.int16),
            shifts.astype(np.int8),
            target.dtype,
            output_zp=target.zero_point,
        )
    except UnpredictableError as error:
        error.args = (f"{error}; the int48 sums need an `output` with a larger scale",)
        raise
