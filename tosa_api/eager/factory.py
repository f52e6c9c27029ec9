"""For an operator given as an `Op` or a name: `apply` runs it, `signatures` lists its types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from tosa_api._attribute import Attribute
from tosa_api._generated import api
from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Operand
from tosa_api._typing import Array, DTypeLike
from tosa_api.core import eager
from tosa_api.errors import UnsupportedError, ValidationError
from tosa_api.ir.rows import Signature, is_listed, type_rows


def find_op(op: Op | str) -> Op:
    found = Op.__members__.get(op.upper()) if isinstance(op, str) else op
    if not isinstance(found, Op):
        raise ValidationError(f"{op!r} is no operator; use a member of tosa_api.Op, or its name")
    return found


def signatures(op: Op | str) -> list[Signature]:
    """List an operator's type rows, in the order in which a call tries them."""
    op = find_op(op)
    return [
        row._replace(types=dict(row.types), versions=row.versions if is_listed(op, row) else ())
        for row in type_rows(op)
        # Hide the rows that only join or split block-scaled tensors: a pass uses them internally.
        if is_listed(op, row) or BLOCK_VALUES.keys().isdisjoint(row.types.values())
    ]


def apply(
    op: Op | str,
    inputs: Sequence[Any],
    attribute: Attribute | None = None,
    *,
    out_dtype: DTypeLike | None = None,
) -> list[Array]:
    """Run an operator through the dispatch table, and return its outputs.

    `inputs` are in the specification's order; trailing ones that have a default may be left out.
    Without `attribute`, every attribute takes its default.
    """
    op = find_op(op)
    schema = SCHEMAS[op]
    if schema.unsupported:
        raise UnsupportedError(f"{op} cannot be run: {schema.unsupported}")
    if not isinstance(inputs, list | tuple):
        raise ValidationError(f"{op}: inputs must be a list, got {type(inputs).__name__}")
    fields = fields_of(op, attribute)
    left_out = schema.inputs[len(inputs) :]
    if all(one.default is not None for one in left_out):
        inputs = [*inputs, *(one.default for one in left_out)]
    return call(op, inputs, fields, out_dtype)


def fields_of(op: Op, attribute: Attribute | None) -> dict[str, Any]:
    attributes = SCHEMAS[op].attributes
    if attribute is not None and getattr(attribute, "op", None) is not op:
        raise ValidationError(
            f"{op}: attribute is a {type(attribute).__name__}, which is not {op}'s"
        )
    missing = [one.name for one in attributes if one.required and attribute is None]
    if missing:
        raise ValidationError(f"{op}: needs an attribute object, with {', '.join(missing)}")
    return {one.name: getattr(attribute, one.name, one.default) for one in attributes}


def call(
    op: Op, inputs: Sequence[Any], fields: Mapping[str, Any], out_dtype: DTypeLike | None = None
) -> list[Array]:
    """Run an operator on all its inputs, with any list spread out, and its attributes by name."""
    schema = SCHEMAS[op]
    if schema.meaning in ("scalar", "kernel"):
        values = tuple(fields[one.name] for one in schema.attributes)
        return eager.dispatch(DISPATCH[op], tuple(inputs), values, out_dtype)
    operands = list(zip(schema.inputs, _grouped(op, schema.inputs, inputs), strict=True))
    result = getattr(api, op.name.lower())(
        *(value for one, value in operands if not one.const),
        **{one.name: value for one, value in operands if one.const},
        **{one.name: fields[one.name] for one in schema.attributes if not one.private},
    )
    return list(result) if isinstance(result, list | tuple) else [] if result is None else [result]


def _grouped(op: Op, operands: Sequence[Operand], inputs: Sequence[Any]) -> list[Any]:
    if operands and operands[-1].is_list and len(inputs) >= len(operands) - 1:
        return [*inputs[: len(operands) - 1], list(inputs[len(operands) - 1 :])]
    if operands and operands[0].has_scales and (count := len(inputs) - len(operands) + 1) > 0:
        return [list(inputs[:count]), *inputs[count:]]
    if len(inputs) != len(operands):
        names = ", ".join(one.name for one in operands) or "none"
        error = ValidationError(f"{op}: has {len(inputs)} inputs, expected {names}")
        error.rule = "operand_count"
        raise error
    return list(inputs)
