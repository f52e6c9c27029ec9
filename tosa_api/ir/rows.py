"""Operators' type rows (their legal combinations of types), and their look-up by types alone.

The compiled core has a separate look-up, which it uses as it checks a call.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping
from typing import Any, NamedTuple

from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api._generated.type_rows import TYPE_ROWS, UNLISTED_ROWS
from tosa_api._records import Operand, spread
from tosa_api.errors import ValidationError, broken
from tosa_api.ir.records import Operator, Place, Tensor
from tosa_api.ir.versions import FORKS

#: Operands' and attributes' names, each with its type or value.
Types = tuple[tuple[str, Any], ...]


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


def is_listed(op: Op, row: Signature) -> bool:
    """False for a row that runs, but that no version of the specification has."""
    return not any(type_rows(op)[index] is row for index in UNLISTED_ROWS.get(op, ()))


def type_of(operand: Operand, variable: DType) -> DType:
    """An operand's type, given its type variable's. A block-scaled tensor's zero point is fp32."""
    return DType.FP32 if operand.const and variable in BLOCK_VALUES else variable


@functools.cache
def type_rows(op: Op) -> tuple[Signature, ...]:
    schema = SCHEMAS[op]
    variables, rows = TYPE_ROWS[op]
    found = []
    for names, profiles, extensions, since, until in rows:
        bound = dict(zip(variables.split(), names.split(), strict=True))
        types: dict[str, Any] = {
            one.name: type_of(one, DType[bound[one.variable]]) if one.variable else one.fixed[-1]
            for one in (*schema.inputs, *schema.outputs)
            if one.variable or one.fixed
        }
        for field in schema.attributes:
            if field.variable and field.kind != "element":
                types[field.name] = (field.enum or DType)[bound[field.variable]]
        span = VERSIONS[VERSIONS.index(since) : VERSIONS.index(until or VERSIONS[-1]) + 1]
        span = tuple(one for one in span if one in FORKS or since not in FORKS)
        versions = tuple(one for one in span if one in schema.versions or not schema.versions)
        found.append(Signature(types, tuple(profiles.split()), tuple(extensions.split()), versions))
    return tuple(found)


def operand_types(op: Op, name: str) -> set[DType]:
    """The types that any row gives an operand."""
    return {row.types[name] for row in type_rows(op) if name in row.types}


@functools.lru_cache(4096)
def find_row(op: Op, types: Types, version: str | None) -> Signature | None:
    """The first row with these types, among those of one version or of all."""
    rows = (row for row in type_rows(op) if version is None or version in row.versions)
    return next((row for row in rows if all(row.types[k] == v for k, v in types)), None)


def types_of(label: object, operator: Operator, tensors: Mapping[str, Tensor]) -> Types:
    """The types and attributes that select the operator's row. Its tensors must be declared."""
    schema = SCHEMAS[operator.op]
    pairs = _paired(label, "inputs", schema.inputs, operator.inputs)
    pairs += _paired(label, "outputs", schema.outputs, operator.outputs)
    found = [
        (operand.name, tensors[name].tosa_dtype)
        for operand, name in pairs
        if operand.variable
        or (operand.fixed and not operand.chosen_by and schema.meaning != "hook")
    ]
    found += [
        (field.name, operator.fields[field.name])
        for field in schema.attributes
        if field.variable and field.kind != "element" and operator.fields[field.name] is not None
    ]
    return tuple(dict.fromkeys(found))


def _paired(
    label: object, side: str, operands: tuple[Operand, ...], names: tuple[str, ...]
) -> list[tuple[Operand, str]]:
    has_scales = any(one.has_scales for one in operands)
    listed = bool(operands) and operands[-1].is_list and not has_scales
    if len(names) < len(operands) - listed or (
        len(names) > len(operands) + has_scales and not listed
    ):
        expected = ", ".join(operand.name for operand in operands) or "none"
        message = f"has {len(names)} {side}, expected {expected}"
        raise broken(ValidationError, label, "operand_count", message)
    return list(zip(spread(operands, len(names)), names, strict=True))


def required_row(label: object, op: Op, types: Types, version: str | None) -> Signature | None:
    """The row, or the error that there is none. None for an operator that states no rows."""
    versions = SCHEMAS[op].versions
    if versions and version not in versions:
        version = None  # an old file's constants and variables load as operators it lacks
    row = find_row(op, types, version)
    if row or not type_rows(op):
        return row
    described = " ".join(f"{name}={value}".lower() for name, value in types)
    scope = f" of TOSA {version}" if version else ""
    message = f'no type row{scope} has {described}; tosa_api.signatures("{op}") lists the rows'
    raise broken(ValidationError, label, "wrong_type", message)


def matching_row(place: Place, version: str | None) -> Signature | None:
    types = types_of(place, place.operator, place.block.tensors)
    return required_row(place, place.operator.op, types, version)
