"""Reductions over any axes."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

import tosa_api as tosa
from tosa_api._typing import Array
from tosa_api.errors import ValidationError
from tosa_api.layers._arguments import Rounding, axes_of, choice
from tosa_api.layers._quantize import in_float32
from tosa_api.layers._rescale import INT32_MAX, centred, on_codes
from tosa_api.layers._shapes import reshaped
from tosa_api.layers._tensor import Quantization, QuantizedTensor, Tensor, layer, required
from tosa_api.layers._wide import wide, widen

Reduction: TypeAlias = Literal[
    "SUM", "MEAN", "PRODUCT", "MIN", "MAX", "sum", "mean", "product", "min", "max"
]

_OPERATORS: dict[Reduction, Callable[[Array, int], Array]] = {
    "SUM": tosa.reduce_sum,
    "MEAN": tosa.reduce_sum,
    "PRODUCT": tosa.reduce_product,
    "MIN": tosa.reduce_min,
    "MAX": tosa.reduce_max,
}


@layer
def reduce(
    x: Tensor,
    /,
    operation: Reduction,
    axis: int | Sequence[int] | None = None,
    *,
    keepdims: bool = False,
    output: Quantization | None = None,
    rounding_mode: Rounding = "SINGLE_ROUND",
) -> Tensor:
    """The "SUM", "MEAN", "PRODUCT", "MIN" or "MAX" over some axes, or by default all.

    A quantised sum or product needs `output`; elsewhere it defaults to the input's quantisation.
    A product is computed in float32.
    """
    operation, axes = choice(operation, "operation", list(_OPERATORS)), axes_of(axis, x.ndim)
    count = math.prod(x.shape[i] for i in axes)
    factor = 1 / count if operation == "MEAN" else 1.0
    shape = [1 if i in axes else n for i, n in enumerate(x.shape) if keepdims or i not in axes]

    def over_axes(values: Array) -> Array:
        return reshaped(functools.reduce(_OPERATORS[operation], axes, values), shape)

    def scaled(values: Array) -> Array:
        return over_axes(values) if factor == 1 else tosa.mul(over_axes(values), factor)

    if operation in ("MIN", "MAX"):
        return on_codes(x, over_axes, output, rounding_mode)
    if not isinstance(x, QuantizedTensor):
        return in_float32(x, scaled, None)
    output = required(output or (x.quantization if operation == "MEAN" else None))
    if operation == "PRODUCT":
        return in_float32(x, over_axes, output)
    terms = widen(x)
    if terms.bound * count > INT32_MAX:
        raise ValidationError(f"a sum of {count} of x's {x.dtype} codes may not fit int32")
    total = wide(over_axes(centred(x)), terms.step * factor, terms.bound * count)
    return total.to(output, rounding_mode)
