"""Turns a call of a composite into the operands and fields of one operator of a graph.

A composite is an operator that the spec defines by a body, which calls other operators.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Field
from tosa_api.core.arrays import Value, type_code, vector_of
from tosa_api.core.operation import Operation
from tosa_api.eager.checking import field_value
from tosa_api.eager.traced import Traced
from tosa_api.hooks import calls
from tosa_api.ir.records import SIGNED


def bound(
    op: Op, inputs: Sequence[object], attributes: tuple[Any, ...]
) -> tuple[list[Value], dict[str, Any]] | None:
    """The call's operands and fields.

    None if one operator cannot express the call, so that its body must be traced instead: an
    operand is unsigned or has no known type, or an attribute is left to be inferred.
    """
    schema = SCHEMAS[op]
    if op in DISPATCH:
        operation = Operation(DISPATCH[op], inputs, attributes)
        if any(_is_unsigned(one) for one in inputs):
            return None
        pairs = zip(inputs, operation.inputs, strict=True)
        operands = [given if isinstance(given, Traced) else one for given, one in pairs]
        resolved = zip(schema.attributes, operation.attributes, strict=True)
        return operands, {field.name: field_value(field, value) for field, value in resolved}
    with calls.composite(op) as body:
        fields = {
            field.name: _field(field, body.attribute(field.name, value))
            for field, value in zip(schema.attributes, attributes, strict=True)
        }
    untyped = [_operand(op, index, one) for index, one in enumerate(inputs)]
    operands = [one for one in untyped if one is not None and one.code not in SIGNED]
    if len(operands) < len(inputs) or any(value is None for value in fields.values()):
        return None
    return operands, fields


def _is_unsigned(given: object) -> bool:
    """Whether an operand is unsigned, which a graph's tensor cannot record."""
    if isinstance(given, Value):
        return given.code in SIGNED
    return isinstance(given, np.ndarray | np.generic) and given.dtype.kind == "u"


def _operand(op: Op, index: int, given: object) -> Value | None:
    """An operand of a composite with no type rows; None for plain numbers of no fixed type."""
    operand = SCHEMAS[op].input_at(index)
    if not isinstance(given, int | float | list | tuple | range | np.generic):
        return calls.argument(op, operand.name, given, operand.fixed[0] if operand.fixed else 0)
    if operand.const and len(operand.fixed) == 1:
        with calls.composite(op):
            return vector_of(given, operand.fixed[0])
    return None


def _field(field: Field, value: Any) -> Any:
    """Convert an attribute from the form that a body uses to its form in `Operator.fields`."""
    if value is None:
        return None
    if field.enum:
        return field.enum[value]
    if field.kind == "dtype":
        return DType(type_code(value))
    if field.kind == "bool":
        return bool(value)
    return float(value) if field.kind == "float" else value
