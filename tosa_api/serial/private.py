"""Saves and loads an operator that no file version has as a CUSTOM, with JSON attributes."""

from __future__ import annotations

import json
from typing import Any

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Field
from tosa_api.errors import FormatError, UnsupportedError
from tosa_api.ir.builder import default_fields
from tosa_api.ir.records import Operator

#: Saved files hold this, so it never changes.
DOMAIN = "tosa_api"
_JSON_TYPES = {
    "bool": (bool,),
    "int": (int,),
    "float": (float, int),
    "element": (float, int, bool),
    "ints": (list,),
    "floats": (list,),
}


def as_custom(operator: Operator) -> Operator:
    fields = SCHEMAS[operator.op].attributes
    stored = {field.name: _encoded(field, operator.fields[field.name]) for field in fields}
    custom = {
        "operator_name": operator.op.name,
        "domain_name": DOMAIN,
        "implementation_attrs": json.dumps(stored).encode(),
    }
    return operator._replace(op=Op.CUSTOM, fields=default_fields(Op.CUSTOM) | custom)


def from_custom(operator: Operator) -> Operator:
    """The operator that a CUSTOM stands for; one that this build does not know stays a CUSTOM."""
    op = Op.__members__.get(operator.fields["operator_name"])
    if operator.fields["domain_name"] != DOMAIN or op is None:
        return operator
    try:
        stored = dict(json.loads(operator.fields["implementation_attrs"]))
        fields = {
            field.name: _decoded(field, stored.pop(field.name))
            if field.required or field.name in stored
            else field.default
            for field in SCHEMAS[op].attributes
        }
        if stored:
            raise KeyError(*stored)
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        message = f"the attributes saved for {op} do not match its entry in the spec: {error!r}"
        raise FormatError(message) from None
    return operator._replace(op=op, fields=fields)


def _encoded(field: Field, value: Any) -> Any:
    if value is None or field.kind == "string":
        return value
    if field.kind in ("enum", "dtype"):
        return value.name
    if field.kind == "bytes":
        return value.hex()
    if field.kind in _JSON_TYPES:
        return value.item() if hasattr(value, "item") else value
    raise UnsupportedError(f"its attribute {field.name} is a {field.kind}, which no CUSTOM holds")


def _decoded(field: Field, value: Any) -> Any:
    if value is None and field.default is None and not field.required:
        return None
    if type(value) not in _JSON_TYPES.get(field.kind, (str,)) or field.kind in ("graph", "tensor"):
        raise TypeError(field.name)
    if field.kind in ("ints", "floats"):
        entry = "float" if field.kind == "floats" else "bool" if field.width == "bool" else "int"
        if any(type(one) not in _JSON_TYPES[entry] for one in value):
            raise TypeError(field.name)
        return tuple(value)
    if field.kind in ("enum", "dtype"):
        return (field.enum or DType)[value]
    return bytes.fromhex(value) if field.kind == "bytes" else value
