"""Chooses an operator's accuracy rule from the spec, and works out its numbers for one call."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from tosa_api._formulas import Accuracy, Argument, Condition
from tosa_api._generated.dtypes import BITS, REALS
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.formulas import FORMULAS
from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api.accuracy.floats import format_of
from tosa_api.core.arrays import Value
from tosa_api.errors import ValidationError
from tosa_api.ir.block_scales import SCALE
from tosa_api.ir.records import Operator

#: The rules that demand equality, except that subnormals may be flushed and a zero's sign is free.
EXACT = ("copy", "exact")
#: The rules that read precise mode's bounds.
BOUNDED = ("abs_error", "precomputed", "dot_product", "fp_special", "rescale_inexact", "from_block")
#: The first version that states accuracy rules.
FIRST_RULES = "1.0"
#: The data set of a dot product whose data is none of the specification's six.
OTHER_DATA = -1


class Criterion(NamedTuple):
    """A rule of docs/accuracy.md, with its numbers under the names that Arm's desc.json has."""

    rule: str
    numbers: dict[str, Any]


class Call(dict[str, Any]):
    """The value of each name that the spec's expressions may use, for one call of an operator."""

    def __init__(self, operator: Operator, inputs: Sequence[Value], results: Sequence[int]) -> None:
        super().__init__(operator.fields)
        schema, self.formulas = SCHEMAS[operator.op], FORMULAS[operator.op]
        for operand, code in zip(schema.outputs, results, strict=False):
            self.setdefault(operand.variable or "", DType(code))
        for index, value in enumerate(inputs if schema.inputs else ()):
            operand = schema.input_at(index)
            argument = Argument(operand.name, value.shape, lambda v=value: v.data)  # type: ignore[misc]
            if operand.is_list:
                self.setdefault(operand.name, []).append(argument)
            else:
                self[operand.name] = argument
            self.setdefault(operand.variable or "", DType(value.code))
        for field in schema.attributes:
            self.setdefault(field.variable or "", self[field.name])
        for name, (index, axis) in self.formulas.dimensions.items():
            self[name] = inputs[index].shape[axis]

    def __missing__(self, name: str) -> Any:
        return self.setdefault(name, self.formulas.lets[name](self))


def applies(one: Accuracy | Condition, version: str) -> bool:
    first, last = one.since or VERSIONS[0], one.until or VERSIONS[-1]
    return VERSIONS.index(first) <= VERSIONS.index(version) <= VERSIONS.index(last)


def stated_rule(op: Op, call: Any, version: str) -> Accuracy | None:
    version = max(version, FIRST_RULES, key=VERSIONS.index)
    stated = (one for one in FORMULAS[op].accuracy if applies(one, version))
    return next((one for one in stated if not one.when or one.when(call)), None)


def criterion_of(
    operator: Operator, inputs: Sequence[Value], results: Sequence[int], version: str
) -> Criterion | None:
    """The rule and numbers for this call; None if it has floats and the spec states no rule."""
    try:
        call = Call(operator, inputs, results)
        stated = stated_rule(operator.op, call, version)
        if stated is None:
            has_floats = REALS.intersection([*results, *(value.code for value in inputs)])
            return None if has_floats else Criterion("exact", {})
        if REALS.isdisjoint(results) and stated.rule not in (*EXACT, "rescale_inexact"):
            return Criterion("exact", {})
        numbers = {name: formula(call) for name, formula in stated.parameters.items()}
        return Criterion(stated.rule, _worked_out(stated, numbers, operator, inputs, results))
    except (ArithmeticError, LookupError, TypeError) as error:
        raise ValidationError(f"{operator.op}: the spec's `accuracy` fails: {error!r}") from None


def _worked_out(
    stated: Accuracy,
    numbers: dict[str, Any],
    operator: Operator,
    inputs: Sequence[Value],
    results: Sequence[int],
) -> dict[str, Any]:
    if stated.rule == "dot_product":
        factors = [one for one in inputs if one.code != SCALE][
            : 2 if SCHEMAS[operator.op].product else 1
        ]
        return _sum_limits(numbers, [DType(one.code) for one in factors], DType(results[0]))
    if stated.rule == "max_relative":
        return numbers | {"max": _largest(inputs[0])}
    if "least_normals" in numbers:
        least = numbers.pop("least_normals") * format_of(DType(results[0])).normal_min
        return numbers | {"max_compare": least}
    return numbers


def _largest(value: Value) -> float:
    """The largest magnitude in the tensor, ignoring NaNs.

    An infinity would remove every limit, so it counts as the type's largest number, as in Arm's
    test suite.
    """
    assert value.data is not None
    magnitudes = np.abs(value.data.astype(np.float64))
    largest = float(magnitudes.max(initial=0, where=~np.isnan(magnitudes)))
    return min(largest, format_of(DType(value.code)).normal_max)


def _sum_limits(numbers: dict[str, Any], factors: Sequence[DType], result: DType) -> dict[str, Any]:
    accumulator = numbers.get("accumulator", result)
    spare_bits = format_of(accumulator).fraction_bits - format_of(result).fraction_bits
    ksb = math.ceil(numbers["terms"] / 2 ** (spare_bits / 2))
    if "bias" in numbers:  # unlike the specification, Arm's suite ignores a bias of zeros
        ksb += bool(numbers["bias"].values().astype(np.float64).any())
    most, variance = ksb, ksb
    if accumulator is DType.FP32 and all(BITS[one] <= 8 for one in factors):
        most, variance = (max(ksb, min(ksb, 64) << bits) for bits in (10, 20))
    elif all(one is DType.FP32 for one in factors):  # as the draft and Arm's 1.0 suite have it
        most = 3 * ksb
    return {
        "s": OTHER_DATA,
        "ksb": ksb,
        "abs_bound": 2 * most,
        "variance_error_bound": 1.6 * variance,
    }
