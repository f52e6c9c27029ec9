"""Lists how a FlatBuffers schema differs from one of the spec's versions."""

from __future__ import annotations

import ast
import math
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from codegen import widths
from codegen.fbs import ALIASES, Field, Schema
from codegen.formats import Layout, Slot, Version
from codegen.model import Spec
from codegen.source import read_text

#: The schema's type for each wire encoding. An enum, or a sized name like `int8`, is its own type.
FIELD_TYPES = {
    **{"bool": "bool", "int": "int32", "ints": "[int32]", "float": "float32", "dtype": "DType"},
    **{"string": "string", "bytes": "[uint8]", "shorts": "[int16]", "graph": "string"},
    **{"element": "[uint8]", "int_element": "int32", "fp_element": "[uint8]", "shape": "[int32]"},
}
#: The spec has only attribute tables. The file at this path lists the fields of the others: graphs,
#: blocks, tensors and so on.
STRUCTURE = Path("tosa_api/serial/tables.py")
#: The enums that those tables hold.
STRUCTURAL_ENUMS = ("Op", "DType", "BlockShape")


def newest(spec: Spec) -> Version:
    """The newest version that is TOSA's own, not a vendor's."""
    return [one for one in spec.versions.values() if not one.fork_of][-1]


def nearest(spec: Spec, schema: Schema) -> Version:
    """The version that matches the schema, else the closest of the newest and vendors' ones."""
    versions = [one for one in reversed(spec.versions.values()) if one.tags]
    counts = {one.name: len(differences(spec, schema, one)) for one in (newest(spec), *versions)}
    others = [one for one in versions if one.fork_of or not counts[one.name]]
    return min([newest(spec), *others], key=lambda one: (counts[one.name], bool(one.fork_of)))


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


def tables_of(schema: Schema) -> dict[str, str]:
    """Each operator's table in the union: by its name, else at its code, else next in order."""
    ops, free = members(schema, "Op"), dict(schema.unions["Attribute"])
    found: dict[str, str] = {}
    tests: tuple[Callable[[str, str], bool], ...] = (
        lambda op, table: _letters(table) == _letters(op) + "attribute",
        lambda op, table: free[table] == ops[op],
        lambda op, table: len(free) == len(ops) - len(found),
    )
    for matches in tests:
        for op in [one for one in ops if one not in found]:
            if table := next((one for one in free if matches(op, one)), None):
                found[op] = table
                del free[table]
    for op in ops:
        if op not in found:
            raise schema.places["Attribute"].error(f"union Attribute has no table for {op}")
    return found


def _letters(name: str) -> str:
    return name.replace("_", "").lower()


def enum_types(schema: Schema) -> dict[str, str]:
    """The integer type of each attribute enum that is not stored as uint32."""
    found = {}
    for name, kind in schema.enum_types.items():
        is_structural = name in STRUCTURAL_ENUMS
        if kind not in (("uint32", "int32") if is_structural else widths.INTEGERS):
            raise schema.places[name].error(f"enum {name} is {kind}, but must be uint32")
        for member, code in schema.enums[name].items():
            if code not in widths.INTEGERS[kind]:
                raise schema.places[name].error(f"{name}.{member} is {code}, which is no {kind}")
        if kind != "uint32" and not is_structural:
            found[name] = kind
    return found


def field_type(slot: Slot) -> str:
    return "bool" if "|" in slot.encoding else FIELD_TYPES.get(slot.encoding, slot.encoding)


def stored_default(schema: Schema, field: Field) -> int | float:
    """The number that a file means by leaving the field out."""
    named = {"true": True, "false": False, **schema.enums.get(field.type, {})}
    text = field.default or "0"
    try:
        value = named[text] if text in named else _number(text, field.type in widths.FLOATS)
        value = widths.as_float32(value) if field.type == "float32" else value
    except (ValueError, OverflowError):
        value = math.nan
    if math.isnan(value) or value not in widths.INTEGERS.get(field.type, [value]):
        raise field.place.error(f"the default {text} of {field.name} is not supported")
    return bool(value) if field.type == "bool" else value


def _number(text: str, is_float: bool) -> int | float:
    if "x" in text.lower():
        return float.fromhex(text) if is_float else int(text, 16)
    return float(text) if is_float else int(text)


def differences(spec: Spec, schema: Schema, version: Version | None = None) -> list[str]:
    """One line for each way that the schema differs from `version`, by default the nearest."""
    version = version or nearest(spec, schema)
    dtypes = {name.upper(): code for name, code in version.dtype_codes.items()}
    found = [
        *_numbering("operator {}", version.op_codes, members(schema, "Op")),
        *_numbering("type {}", dtypes, members(schema, "DType")),
    ]
    theirs, kinds = other_enums(schema, version), enum_types(schema)
    found += [f"enum {name} is removed" for name in version.enums if name not in theirs]
    for name, codes in theirs.items():
        old, new = version.enum_types.get(name, "uint32"), kinds.get(name, "uint32")
        if name not in version.enums:
            found.append(f"enum {name} is new")
        elif old != new:
            found.append(f"enum {name} is {new}, not {old}")
        found += _numbering(f"enum value {name}.{{}}", version.enums.get(name, {}), codes)
    tables = tables_of(schema)
    for name, code in members(schema, "Op").items():
        known = spec.ops[name].layouts[version.name] if name in version.op_codes else None
        changes = list(layout_differences(known, schema, tables[name]))
        tag = schema.unions["Attribute"][tables[name]]
        if known and code == version.op_codes[name] and tag != version.tag(name, known.table):
            changes.append(f"its table moves from {version.tag(name, known.table)} to {tag}")
        found += (f"operator {name}: {one}" for one in changes)
    return found


def _numbering(what: str, ours: Mapping[str, int], theirs: Mapping[str, int]) -> Iterator[str]:
    """Describe removed, new and renumbered names. A run that moved together takes one line."""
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
    """Differences in the tables of graphs, blocks and tensors, which `--update` cannot apply."""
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
        # A missing table is reported through the field that referred to it.
        if table in schema.tables:
            found += (f"table {table}: {one}" for one in _fields(ours, theirs))
    return found


def _reader_type(kind: str) -> str:
    if kind.startswith("["):
        return f"[{_reader_type(kind[1:-1])}]"
    return "[uint8]" if kind == "bytes" else ALIASES.get(kind, kind.removeprefix("enum "))
