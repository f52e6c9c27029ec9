"""Lifts a dot product's variance limit for data whose neighbouring values repeat.

Equal terms round alike, so their errors add up and do not vary as the variance rule assumes.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.accuracy.criteria import Call, Criterion, stated_rule
from tosa_api.accuracy.holding import elements
from tosa_api.core.arrays import Value
from tosa_api.ir.block_scales import SCALE
from tosa_api.ir.records import Operator


def for_data(
    criterion: Criterion,
    operator: Operator,
    inputs: Sequence[Value],
    results: Sequence[int],
    version: str,
) -> Criterion:
    """The criterion, with no limit on a sum's variance if every factor repeats its values."""
    if criterion.rule != "dot_product":
        return criterion
    schema, call = SCHEMAS[operator.op], Call(operator, inputs, results)
    stated = stated_rule(operator.op, call, version)
    assert stated is not None
    count = 2 if schema.product else len(inputs) if len(results) > 1 else 1
    factors = [pair for pair in zip(schema.inputs, inputs, strict=False) if pair[1].code != SCALE]
    for operand, factor in factors[:count]:
        window = stated.window[operand.name](call) if operand.name in stated.window else None
        sizes = factor.shape if window is None else window
        if window and math.prod(window) > stated.parameters["terms"](call):
            sizes = [*window[:-1], 1]  # a pool's window spans the channels, which it does not sum
        summed = [axis for axis in range(-min(len(sizes), len(factor.shape)), 0) if sizes[axis] > 1]
        if factor.data is None:
            return criterion
        values = elements(factor)
        if not any(_repeats(values, axis) for axis in summed):
            return criterion
    # Errors within the absolute bound cannot exceed this variance, so it is no limit. Infinity
    # would do the same, but a stored test's desc.json cannot hold that.
    variance = criterion.numbers["abs_bound"] ** 2
    return criterion._replace(numbers=criterion.numbers | {"variance_error_bound": variance})


def _repeats(values: Array, axis: int) -> bool:
    """Whether most of the elements that are not zero equal a neighbour along the axis."""
    values = np.moveaxis(values, axis, 0)
    with np.errstate(invalid="ignore"):
        counts, is_equal = values != 0, values[1:] == values[:-1]
    has_twin = np.zeros_like(counts)
    has_twin[1:] = is_equal
    has_twin[:-1] |= is_equal
    return bool(2 * np.count_nonzero(has_twin & counts) > np.count_nonzero(counts))
