"""Operators by value: `apply` runs one, and `signatures` lists its type rows."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tosa_api._attribute import Attribute
from tosa_api._generated import api
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api._generated.type_rows import TYPE_ROWS, UNLISTED_ROWS
from tosa_api._records import Operand
from tosa_api._typing import Array, DTypeLike
from tosa_api.core import eager
from tosa_api.errors import UnsupportedError, ValidationError


class Signature(NamedTuple):
    """One row of an operator's type table."""

    #: The type of each input and output, and the value of each attribute that the row decides.
    types: Mapping[str, Any]
    #: A target needs any one of these profiles, if there are any, and all of the extensions.
    profiles: tuple[str, ...]
    extensions: tuple[str, ...]
    #: The TOSA versions that have the row.
    versions: tuple[str, ...]

    @property
    def needs(self) -> str:
        """The profile or extensions, as the specification writes them."""
        profiles = [" or ".join(self.profiles)] if self.profiles else []
        return " and ".join([*profiles, *self.extensions])

    def __str__(self) -> str:
        return (
            f"{', '.join(f'{name}={value}' for name, value in self.types.items())} ({self.needs})"
        )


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
    ]


def is_listed(op: Op, row: Signature) -> bool:
    """False for a row that runs, but that no version of the specification has."""
    return not any(type_rows(op)[index] is row for index in UNLISTED_ROWS.get(op, ()))


@functools.cache
def type_rows(op: Op) -> tuple[Signature, ...]:
    schema = SCHEMAS[op]
    variables, rows = TYPE_ROWS[op]
    found = []
    for names, profiles, extensions, since, until in rows:
        bound = dict(zip(variables.split(), names.split(), strict=True))
        types: dict[str, Any] = {
            one.name: DType[bound[one.variable]] if one.variable else one.fixed[-1]
            for one in (*schema.inputs, *schema.outputs)
            if one.variable or one.fixed
        }
        for field in schema.attributes:
            if field.variable and field.kind != "element":
                types[field.name] = (field.enum or DType)[bound[field.variable]]
        span = VERSIONS[VERSIONS.index(since) : VERSIONS.index(until or VERSIONS[-1]) + 1]
        versions = tuple(one for one in span if one in schema.versions or not schema.versions)
        found.append(Signature(types, tuple(profiles.split()), tuple(extensions.split()), versions))
    return tuple(found)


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
    if attribute is not None and getattr(attribute, "op", None) is not op:
        raise ValidationError(
            f"{op}: attribute is a {type(attribute).__name__}, which is not {op}'s"
        )
    fields = {one.name: getattr(attribute, one.name, one.default) for one in schema.attributes}
    missing = [one.name for one in schema.attributes if one.required and attribute is None]
    if missing:
        raise ValidationError(f"{op}: needs an attribute object, with {', '.join(missing)}")
    left_out = schema.inputs[len(inputs) :]
    if all(one.default is not None for one in left_out):
        inputs = [*inputs, *(one.default for one in left_out)]
    return call(op, inputs, fields, out_dtype)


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
    if len(inputs) != len(operands):
        names = ", ".join(one.name for one in operands) or "none"
        error = ValidationError(f"{op}: has {len(inputs)} inputs, expected {names}")
        error.rule = "operand_count"
        raise error
    return list(inputs)
