"""Lists how a FlatBuffers schema differs from the spec's newest version."""

from __future__ import annotations

import ast
import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from codegen.fbs import ALIASES, Field, Schema
from codegen.formats import Layout, Slot, Version
from codegen.model import Spec
from codegen.source import read_text

#: The schema's type for each wire encoding. An enum's is its name.
FIELD_TYPES = {
    **{"bool": "bool", "int": "int32", "ints": "[int32]", "float": "float32", "dtype": "DType"},
    **{"string": "string", "bytes": "[uint8]", "shorts": "[int16]", "graph": "string"},
    **{"element": "[uint8]", "int_element": "int32", "fp_element": "[uint8]", "shape": "[int32]"},
}
#: The tables around the attributes are no part of the spec; this file lists their fields.
STRUCTURE = Path("tosa_api/serial/tables.py")


def newest(spec: Spec) -> Version:
    return list(spec.versions.values())[-1]


def codes_of(names: Sequence[str]) -> dict[str, int]:
    return {name.upper(): code for code, name in enumerate(names, 1)}


def members(schema: Schema, enum: str, known: Mapping[str, int] | None = None) -> dict[str, int]:
    """An enum's codes, without a member 0 that only stands for "not set"."""
    return {
        name: code
        for name, code in schema.enums[enum].items()
        if code or (name != "UNKNOWN" if known is None else name in known)
    }


def other_enums(schema: Schema, version: Version) -> dict[str, dict[str, int]]:
    names = [name for name in schema.enums if name not in ("Op", "DType")]
    return {name: members(schema, name, version.enums.get(name)) for name in names}


def table_of(schema: Schema, op: str) -> str:
    """The union holds each operator's table at the operator's own code."""
    for table, tag in schema.unions["Attribute"].items():
        if tag == schema.enums["Op"][op]:
            return table
    raise schema.places["Attribute"].error(f"union Attribute has no table for {op}")


def field_type(slot: Slot) -> str:
    return "bool" if "|" in slot.encoding else FIELD_TYPES.get(slot.encoding, slot.encoding)


def stored_default(schema: Schema, field: Field) -> int | float:
    """The number that a file means by leaving the field out."""
    named = {"true": True, "false": False, **schema.enums.get(field.type, {})}
    text = field.default or "0"
    try:
        value = named[text] if text in named else ast.literal_eval(text)
    except (SyntaxError, ValueError):
        value = None
    if not isinstance(value, int | float) or not math.isfinite(value):
        raise field.place.error(f"the default {text} of {field.name} is not supported")
    return bool(value) if field.type == "bool" else value


def differences(spec: Spec, schema: Schema) -> list[str]:
    version = newest(spec)
    found = [
        *_numbering("operator {}", codes_of(version.ops), members(schema, "Op")),
        *_numbering("type {}", codes_of(version.dtypes), members(schema, "DType")),
    ]
    theirs = other_enums(schema, version)
    found += [f"enum {name} is removed" for name in version.enums if name not in theirs]
    for name, codes in theirs.items():
        found += [] if name in version.enums else [f"enum {name} is new"]
        found += _numbering(f"enum value {name}.{{}}", version.enums.get(name, {}), codes)
    for name, kind in schema.enum_types.items():
        if kind not in ("uint32", "int32"):
            raise schema.places[name].error(f"enum {name} is {kind}, but only uint32 is supported")
    for name in members(schema, "Op"):
        table = table_of(schema, name)
        known = spec.ops[name].layouts[version.name] if name in version.ops else None
        found += (f"operator {name}: {one}" for one in layout_differences(known, schema, table))
    return found


def _numbering(what: str, ours: Mapping[str, int], theirs: Mapping[str, int]) -> Iterator[str]:
    """Neighbours that moved by the same amount are listed together."""
    yield from (f"{what.format(name)} is removed" for name in ours if name not in theirs)
    runs: list[list[str]] = []
    for name, code in theirs.items():
        if name not in ours:
            yield f"{what.format(name)} is new, as {code}"
        elif code != ours[name]:
            if runs and (ours[runs[-1][-1]], theirs[runs[-1][-1]]) == (ours[name] - 1, code - 1):
                runs[-1].append(name)
            else:
                runs.append([name])
    for first, *rest in runs:
        more = f", and the {len(rest)} up to {rest[-1]} with it" if rest else ""
        yield f"{what.format(first)} moves from {ours[first]} to {theirs[first]}{more}"


def layout_differences(layout: Layout | None, schema: Schema, table: str) -> Iterator[str]:
    if layout and layout.table != table:
        yield f"its table is {table}, not {layout.table}"
    ours = {slot.name: field_type(slot) for slot in layout.slots} if layout else {}
    yield from _fields(ours, {field.name: field.type for field in schema.tables[table]})
    for field in schema.tables[table]:
        if field.deprecated:
            yield f"field {field.name} is deprecated"
        if layout and field.name in ours:
            old, new = layout.absent.get(field.name, 0), stored_default(schema, field)
            yield from [f"field {field.name} defaults to {new}, not {old}"] * (old != new)


def _fields(ours: Mapping[str, str], theirs: Mapping[str, str]) -> Iterator[str]:
    yield from (f"field {name} is removed" for name in ours if name not in theirs)
    for slot, (name, kind) in enumerate(theirs.items()):
        if name not in ours:
            yield f"field {name}: {kind} is new"
            continue
        if kind != ours[name]:
            yield f"field {name} is {kind}, not {ours[name]}"
        if slot != list(ours).index(name):
            yield f"field {name} moves from slot {list(ours).index(name)} to {slot}"


def structure_differences(root: Path, schema: Schema) -> list[str]:
    """Those in the tables of graphs, blocks and tensors, which only a person can follow."""
    (structure,) = (
        ast.literal_eval(node.value)
        for node in ast.parse(read_text(root / STRUCTURE)).body
        if isinstance(node, ast.AnnAssign) and node.value
        if ast.unparse(node.target) == "STRUCTURE"
    )
    found: list[str] = []
    for table, fields in structure.items():
        ours = {name: _reader_type(kind) for name, kind in fields.items()}
        theirs = {}
        for field in schema.tables.get(table, ()):
            if field.type in schema.unions:  # it takes two slots
                theirs[f"{field.name}_type"] = "uint8"
            theirs[field.name] = "union" if field.type in schema.unions else field.type
        if table in schema.tables:  # a missing one shows in the field that held it
            found += (f"table {table}: {one}" for one in _fields(ours, theirs))
    return found


def _reader_type(kind: str) -> str:
    if kind.startswith("["):
        return f"[{_reader_type(kind[1:-1])}]"
    return "[uint8]" if kind == "bytes" else ALIASES.get(kind, kind.removeprefix("enum "))
