"""Writes into the spec's text what follows mechanically from a new schema."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from codegen import source
from codegen.differences import (
    FIELD_TYPES,
    differences,
    field_type,
    layout_differences,
    members,
    newest,
    other_enums,
    stored_default,
    table_of,
)
from codegen.fbs import Field, Schema
from codegen.formats import Layout, Slot
from codegen.load import load_spec
from codegen.model import ATTRIBUTE_KINDS, Op, Spec
from codegen.operators import FIRST_DERIVED_ID
from codegen.source import Item, SpecError
from codegen.splice import Document, child

#: The attribute type that a new field gets, and its encoding where that has another name.
NEW_ATTRIBUTES = {FIELD_TYPES[kind]: (kind, "") for kind in ("bool", "int", "ints", "float")}
NEW_ATTRIBUTES |= {FIELD_TYPES[kind]: (kind, "") for kind in ("dtype", "string", "bytes")}
NEW_ATTRIBUTES["[int16]"] = ("ints", ":shorts")


@dataclass(frozen=True)
class Update:
    text: str
    spec: Spec
    tasks: list[str]  # what a person must still state


def update(path: Path, spec: Spec, schema: Schema, name: str) -> Update:
    """The spec with version `name`, new or an extended draft, as the schema describes it."""
    bump = _Bump(path, spec, schema, name)
    bump.types_and_enums()
    bump.version()
    bump.operators()
    text = bump.document.edited()
    try:
        updated = load_spec(path, text)
    except SpecError as error:
        raise SpecError(f"the updated spec would have a mistake, at {error}") from None
    left = differences(updated, schema)
    for op in spec.ops.values():
        after = updated.ops[op.name]
        kept = {v: layout for v, layout in op.layouts.items() if v != name}.items()
        changed = len(after.attributes) != len(op.attributes) and op.name not in bump.touched
        if changed or any(after.layouts[version] != layout for version, layout in kept):
            left.append(f"operator {op.name} shares an anchor with one that changes")
    if left:
        raise SpecError("these cannot be followed mechanically:\n  " + "\n  ".join(left))
    return Update(text, updated, bump.tasks)


def _number(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


class _Bump:
    def __init__(self, path: Path, spec: Spec, schema: Schema, name: str) -> None:
        self.spec, self.schema, self.name, self.base = spec, schema, name, newest(spec)
        self.path = path
        self.tasks: list[str] = []
        self.touched: set[str] = set()
        self.ops = self.in_order("Op")
        types = {dtype.symbol: dtype.name for dtype in spec.dtypes.values()}
        self.dtypes = [types.get(symbol, symbol.lower()) for symbol in self.in_order("DType")]
        self.enums = other_enums(schema, self.base)
        self.check_name()
        for op in self.ops:
            if op in spec.ops and not spec.ops[op].layouts:
                raise spec.ops[op].place.error(
                    f"the schema has an operator {op}, and so has this private entry; rename it"
                )
        self.document = Document(source.read_text(path, "utf-8"))

    @cached_property
    def written(self) -> dict[str, Item]:
        """Each operator's entry, with what it merges in."""
        return source.read(self.path).entries()["ops"].entries()

    def in_order(self, enum: str) -> list[str]:
        codes = members(self.schema, enum)
        if sorted(codes.values()) != list(range(1, len(codes) + 1)):
            raise self.schema.places[enum].error(f"enum {enum} must count from 1, without gaps")
        return sorted(codes, key=codes.__getitem__)

    @property
    def only_appends(self) -> bool:
        base = self.base
        return (
            tuple(self.ops[: len(base.ops)]) == base.ops
            and tuple(self.dtypes[: len(base.dtypes)]) == base.dtypes
            and all(
                name in self.enums and codes.items() <= self.enums[name].items()
                for name, codes in base.enums.items()
            )
        )

    def check_name(self) -> None:
        name, base = self.name, self.base
        if not re.fullmatch(r"(0|[1-9][0-9]{0,3})\.(0|[1-9][0-9]{0,3})", name):
            raise SpecError(f"--as takes a version like 1.2, not {name!r}")
        if name in self.spec.versions and not (name == base.name and base.draft):
            raise SpecError(f"version {name} is closed; name one after {base.name}")
        if _number(name) < _number(base.name):
            raise SpecError(f"version {name} would be older than {base.name}, the newest")
        if name == base.name and not self.only_appends:
            raise self.misread("renumbers or removes names")

    def misread(self, reason: str) -> SpecError:
        return SpecError(
            f"the schema {reason}, so existing {self.name} files would be misread; "
            "name a new version with --as"
        )

    def node(self, *keys: str) -> yaml.Node:
        node: yaml.Node | None = self.document.root
        for key in keys:
            node = child(node, key) if node else None
        if node is None or not isinstance(node, yaml.CollectionNode):
            raise SpecError(f"{'.'.join(keys)} must be written out in the spec, not an alias")
        return node

    def types_and_enums(self) -> None:
        last = max(dtype.id for dtype in self.spec.dtypes.values())
        new = [name for name in self.dtypes if name not in self.spec.dtypes]
        for offset, name in enumerate(new, 1):
            self.document.put(self.node("dtypes"), name, {"id": last + offset})
            self.tasks.append(f"type {name}: state its `bits`, `numpy` and `extension`")
        tables = [self.schema.tables[table_of(self.schema, op)] for op in self.ops]
        used = {field.type for fields in tables for field in fields}
        for name, codes in self.enums.items():
            if name not in self.spec.enums:
                if name in used:
                    self.document.put(self.node("enums"), name, dict.fromkeys(codes))
                elif codes != self.base.enums.get(name):
                    self.tasks.append(f"enum {name}: check that the reader can honour its values")
                continue
            self.tasks += [
                f"enum value {name}.{member}: append it to `enums` once its operators handle it"
                for member in codes
                if member not in self.spec.enums[name].extensions
            ]

    def version(self) -> None:
        base = self.base
        entry: dict[str, Any] = {"dtypes": self.dtypes, "enums": self.enums, "ops": self.ops}
        if self.only_appends:
            entry["dtypes"] = self.dtypes[len(base.dtypes) :]
            entry["ops"] = self.ops[len(base.ops) :]
            entry["enums"] = {k: v for k, v in self.enums.items() if v != base.enums.get(k)}
        entry = {key: value for key, value in entry.items() if value}
        if self.name == base.name:
            return self.extend_draft(entry)
        start = {"extends": base.name} if self.only_appends else {}
        self.document.put_block(
            self.node("versions"), self.name, start | {"draft": True} | entry, gap=""
        )
        self.tasks.append(f"version {self.name}: state its `library`; on release, remove `draft`")

    def extend_draft(self, additions: dict[str, Any]) -> None:
        draft = self.node("versions", self.name)
        if self.base.library and differences(self.spec, self.schema):
            self.document.put(draft, "library", None)  # or the newer tools' files are refused
            self.tasks.append(f"version {self.name}: state its new `library`")
        for key, added in additions.items():
            if child(draft, key) is None:
                self.document.put(draft, key, added)
            elif key == "enums":
                for name, codes in added.items():
                    self.document.put(self.node("versions", self.name, key), name, codes)
            else:
                self.document.extend(self.node("versions", self.name, key), added)

    def operators(self) -> None:
        for name in self.ops:
            if name in self.spec.ops:
                self.change(self.spec.ops[name])
        last = max(op.id for op in self.spec.ops.values() if op.id < FIRST_DERIVED_ID)
        for offset, name in enumerate([op for op in self.ops if op not in self.spec.ops], 1):
            self.add(name, last + offset)

    def add(self, name: str, number: int) -> None:
        table = table_of(self.schema, name)
        fields = self.schema.tables[table]
        attributes = {field.name: {"type": self.attribute_type(field)[0]} for field in fields}
        entry = {
            "id": number,
            "doc": f"New in TOSA {self.name}.",
            **({"attributes": attributes} if attributes else {}),
            "unsupported": "its meaning is not stated yet",
            "wire": {self.name: self.layout(table, [self.new_slot(field) for field in fields])},
        }
        self.document.put_block(self.node("ops"), name, entry, gap="\n")
        self.tasks.append(f"operator {name}: state its operands, types and meaning")

    def attribute_type(self, field: Field) -> tuple[str, str]:
        if field.type in self.enums:
            return field.type, ""
        if field.type not in NEW_ATTRIBUTES:
            raise field.place.error(f"no wire encoding reads {field.name}, of type {field.type}")
        return NEW_ATTRIBUTES[field.type]

    def new_slot(self, field: Field) -> str:
        return field.name + self.attribute_type(field)[1]

    def layout(self, table: str, slots: list[str], fixed: dict[str, Any] | None = None) -> Any:
        defaults = {one.name: stored_default(self.schema, one) for one in self.schema.tables[table]}
        absent = {name: value for name, value in defaults.items() if value}
        parts = {"slots": slots, "fixed": fixed, "absent": absent}
        parts = {key: value for key, value in parts.items() if value}
        return {"table": table, **parts} if parts else table

    def change(self, op: Op) -> None:
        table, old = table_of(self.schema, op.name), list(op.layouts.values())[-1]
        if not any(layout_differences(old, self.schema, table)):
            return
        fields = self.schema.tables[table]
        if self.name in op.layouts and not self.only_gains(old, fields):
            raise self.misread(f"changes the fields of {table}")
        known = {attribute.name for attribute in op.attributes}
        added = {one.name: self.pending(op, one) for one in fields if one.name not in known}
        names = [field.name for field in fields]
        fixed = {name: value for name, value in old.fixed.items() if name not in names}
        slots = [self.new_slot(f) if f.name in added else self.slot(op, old, f) for f in fields]
        self.put_under(op, "attributes", added)
        self.put_under(op, "wire", {self.name: self.layout(table, slots, fixed)})
        self.touched.add(op.name)
        self.tasks += [
            f"operator {op.name}: state what attribute {name} means, then remove its `pending`"
            for name in added
        ]
        self.tasks += [
            f"operator {op.name}: say where {slot.name} now comes from, which has lost its field"
            for slot in old.slots
            if slot.name not in names
        ]

    def only_gains(self, old: Layout, fields: list[Field]) -> bool:
        ours = [(one.name, field_type(one), old.absent.get(one.name, 0)) for one in old.slots]
        theirs = [(one.name, one.type, stored_default(self.schema, one)) for one in fields]
        return theirs[: len(ours)] == ours

    def slot(self, op: Op, old: Layout, field: Field) -> str:
        kind = op.attributes[op.attribute_index(field.name)].type
        encodings = [kind, *(slot.encoding for slot in old.slots if slot.name == field.name)]
        for encoding in encodings + ["shorts"] * (kind == "ints"):
            if field_type(Slot(field.name, encoding)) == field.type:
                return field.name if encoding == kind else f"{field.name}:{encoding}"
        raise field.place.error(f"a {field.type} cannot hold {op.name}'s {field.name}, a {kind}")

    def pending(self, op: Op, field: Field) -> dict[str, Any]:
        """A new attribute, whose default is what a file means by leaving it out."""
        kind, stored = self.attribute_type(field)[0], stored_default(self.schema, field)
        if op.checked and ATTRIBUTE_KINDS.get(kind, "ENUM") in (None, "TYPE"):
            raise field.place.error(
                f"{op.name} cannot take {field.name}, of type {field.type}, mechanically; "
                "state the attribute in its entry, then update again"
            )
        default: Any = {"bool": bool(stored), "ints": [], "string": "", "bytes": "", "dtype": None}
        default = default.get(kind, stored)
        if kind in self.enums:
            codes = self.enums[kind]
            if not codes:
                raise field.place.error(f"enum {kind} has no values")
            default = next((name for name in codes if codes[name] == stored), next(iter(codes)))
        return {"type": kind, "default": default, "pending": True}

    def put_under(self, op: Op, key: str, entries: dict[str, Any]) -> None:
        """Add to one of an operator's mappings. One that it shares with others is copied."""
        entry = self.node("ops", op.name)
        mapping = child(entry, key)
        if mapping and self.document.is_own(mapping):
            for name, value in entries.items():
                self.document.put(mapping, name, value)
        elif entries:
            shared = self.written[op.name].entries().get(key)
            self.document.put(entry, key, (shared.plain() if shared else {}) | entries)
