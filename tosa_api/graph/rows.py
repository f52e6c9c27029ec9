"""Finds an operator's type row from its declared tensors, whatever their sizes."""

from __future__ import annotations

from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Operand
from tosa_api.errors import ValidationError
from tosa_api.factory import Signature, type_rows
from tosa_api.graph.ir import Place
from tosa_api.hooks.calls import broken


def _paired(place: Place, side: str, operands: tuple[Operand, ...]) -> list[tuple[Operand, str]]:
    names = getattr(place.operator, side)
    listed = bool(operands) and operands[-1].is_list
    if len(names) < len(operands) - listed or (len(names) > len(operands) and not listed):
        expected = ", ".join(operand.name for operand in operands) or "none"
        message = f"has {len(names)} {side}, expected {expected}"
        raise broken(ValidationError, place, "operand_count", message)
    return [(operands[min(index, len(operands) - 1)], name) for index, name in enumerate(names)]


def matching_row(place: Place, version: str | None) -> Signature | None:
    """None for an operator that states no rows. Its tensors must be declared."""
    operator, schema = place.operator, SCHEMAS[place.operator.op]
    pairs = _paired(place, "inputs", schema.inputs) + _paired(place, "outputs", schema.outputs)
    found = [
        (operand.name, place.block.tensors[name].tosa_dtype)
        for operand, name in pairs
        if operand.variable
        or (operand.fixed and not operand.chosen_by and schema.meaning != "hook")
    ]
    found += [
        (field.name, operator.fields[field.name])
        for field in schema.attributes
        if field.variable and field.kind != "element" and operator.fields[field.name] is not None
    ]
    rows = type_rows(operator.op)
    if schema.versions and version not in schema.versions:
        version = None  # the reader states constants and variables of old files with new operators
    for row in rows:
        if (version is None or version in row.versions) and all(
            row.types[k] == v for k, v in found
        ):
            return row
    if not rows:
        return None
    described = " ".join(dict.fromkeys(f"{name}={value}".lower() for name, value in found))
    advice = f'tosa_api.signatures("{operator.op}") lists the rows'
    scope = f" of TOSA {version}" if version else ""
    raise broken(
        ValidationError, place, "wrong_type", f"no type row{scope} has {described}; {advice}"
    )
