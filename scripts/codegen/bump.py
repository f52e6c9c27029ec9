"""`--update`: edits the spec's text to add what a new FlatBuffers schema has."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from codegen import source, succession, widths
from codegen.differences import (
    differences,
    enum_types,
    field_type,
    layout_differences,
    members,
    other_enums,
    stored_default,
    tables_of,
)
from codegen.fbs import Field, Schema
from codegen.formats import (
    FIRST_DERIVED_ID,
    FIRST_VENDOR_DTYPE_ID,
    FIRST_VENDOR_MEMBER_ID,
    Layout,
    Slot,
    derived_id,
)
from codegen.layouts import inherited_layout
from codegen.load import load_spec
from codegen.model import Op, Spec
from codegen.source import Item, SpecError
from codegen.splice import Document, child

#: The attribute type for each of the schema's, where it has another name.
PLAIN_NAMES = {"bool": "bool", "int32": "int", "[int32]": "ints"}
PLAIN_NAMES |= {"DType": "dtype", "string": "string"}


@dataclass(frozen=True)
class Update:
    text: str
    spec: Spec
    tasks: list[str]  # what a person must still state


def update(path: Path, spec: Spec, schema: Schema, name: str) -> Update:
    """The spec with version `name`, new or extended, as the schema describes it."""
    bump = _Bump(path, spec, schema, name)
    bump.types_and_enums()
    bump.version()
    bump.operators()
    text = bump.document.edited()
    try:
        updated = load_spec(path, text)
    except SpecError as error:
        raise SpecError(f"the updated spec would have a mistake, at {error}") from None
    left = differences(updated, schema, updated.versions[name])
    for op in spec.ops.values():
        after = updated.ops[op.name]
        others = [v for v in op.layouts if name not in (v, spec.versions[v].fork_of)]
        changed = len(after.attributes) != len(op.attributes) and op.name not in bump.touched
        if changed or any(after.layouts[version] != op.layouts[version] for version in others):
            left.append(f"operator {op.name} shares an anchor with one that changes")
    if left:
        raise SpecError("these cannot be followed mechanically:\n  " + "\n  ".join(left))
    for fork in (one for one in updated.versions.values() if one.fork_of == name):
        if taken := succession.clashes(updated, fork):
            bump.tasks.append(
                f"version {fork.name}: its numbers now also stand for {', '.join(taken)}, and are "
                "read so in any file that tosa_api did not save; convert such files first"
            )
    return Update(text, updated, bump.tasks)


def _listed(codes: Mapping[str, int], last: int | None) -> list[Any]:
    """A version's list of names: `{name: code}` wherever a code is not the previous one plus 1."""
    listed: list[Any] = []
    for name, code in sorted(codes.items(), key=lambda pair: pair[1]):
        listed.append(name if code - 1 == last else {name: code})
        last = code
    return listed


def _new(theirs: Mapping[str, Any], ours: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in theirs.items() if name not in ours}


def _type_entry(kind: str) -> str | list[str]:
    return [kind.strip("[]")] if kind.startswith("[") else kind


def _shortest(value: int | float, kind: str) -> int | float:
    """The number as a person would write it: 0.1, for the float32 nearest to that."""
    if kind != "float32":
        return value
    near = (float(f"{value:.{digits}g}") for digits in range(1, 10))
    return next(
        (one for one in near if abs(one) < 3.4e38 and widths.as_float32(one) == value), value
    )


class _Bump:
    def __init__(self, path: Path, spec: Spec, schema: Schema, name: str) -> None:
        self.path, self.spec, self.schema, self.name = path, spec, schema, name
        self.base = succession.predecessor(spec, name)
        self.fork_of = name.partition("-")[0] if "-" in name else None
        self.tasks: list[str] = []
        self.touched: set[str] = set()
        self.ops, self.tables = members(schema, "Op"), tables_of(schema)
        types = {dtype.symbol: dtype.name for dtype in spec.dtypes.values()}
        self.dtypes = {
            types.get(symbol, symbol.lower()): code
            for symbol, code in members(schema, "DType").items()
        }
        self.enums = other_enums(schema, self.base)
        if self.fork_of or name == self.base.name:
            succession.check_only_adds(spec, schema, self.base, bool(self.fork_of))
        succession.check_names(spec, schema, bool(self.fork_of))
        self.document = Document(source.read_text(path, "utf-8"))

    @cached_property
    def written(self) -> dict[str, Item]:
        """Each operator's entry, with what it merges in."""
        return source.read(self.path).entries()["ops"].entries()

    def free_ids(self, used: Iterable[int], first_of_vendors: int) -> Iterator[int]:
        """Ids above the highest in use: from `first_of_vendors` for a vendor, else below that."""
        is_fork = bool(self.fork_of)
        ours = [one for one in used if (one >= first_of_vendors) == is_fork]
        return itertools.count(max(ours) + 1 if ours else first_of_vendors if is_fork else 1)

    def node(self, *keys: str) -> yaml.Node:
        node: yaml.Node | None = self.document.root
        for key in keys:
            node = child(node, key) if node else None
        if node is None or not isinstance(node, yaml.CollectionNode):
            raise SpecError(f"{'.'.join(keys)} must be written out in the spec, not an alias")
        return node

    def types_and_enums(self) -> None:
        ids = self.free_ids([one.id for one in self.spec.dtypes.values()], FIRST_VENDOR_DTYPE_ID)
        for name in _new(self.dtypes, self.spec.dtypes):
            self.document.put(self.node("dtypes"), name, {"id": next(ids)})
            self.tasks.append(f"type {name}: state its `bits`, `numpy` and `extension`")
        used = {field.type for table in self.tables.values() for field in self.schema.tables[table]}
        for name, codes in self.enums.items():
            if name in self.spec.enums:
                self.add_members(name, codes)
            elif name in used:
                ids = self.free_ids([], FIRST_VENDOR_MEMBER_ID)
                stated = {one: {"id": next(ids)} if self.fork_of else None for one in codes}
                self.document.put(self.node("enums"), name, stated)
            elif codes != self.base.enums.get(name):
                self.tasks.append(f"enum {name}: check that the reader can honour its values")

    def add_members(self, enum: str, codes: dict[str, int]) -> None:
        known = self.spec.enums[enum].ids
        ids = self.free_ids(known.values(), FIRST_VENDOR_MEMBER_ID)
        for member in _new(codes, known):
            stated = {"id": next(ids)} if self.fork_of else {}
            self.document.put(self.node("enums", enum), member, stated | {"runs_in": []})
            self.tasks.append(
                f"enum value {enum}.{member}: state what it means to an operator, "
                "then list that in its `runs_in`"
            )

    def version(self) -> None:
        extends = not any(succession.renumberings(self.schema, self.base))
        entry = self.numbering(extends)
        if self.name == self.base.name:
            return self.extend(entry)
        start: dict[str, Any] = {"extends": self.base.name} if extends else {}
        if not self.fork_of:
            start["draft"] = True
            self.tasks.append(
                f"version {self.name}: state its `library`; on release, remove `draft`"
            )
        self.document.put_block(self.node("versions"), self.name, start | entry, gap="")

    def numbering(self, extends: bool) -> dict[str, Any]:
        """The version's keys that assign codes. If it `extends` its base, only the additions."""
        base, union = self.base, self.schema.unions["Attribute"]

        def added(theirs: Mapping[str, Any], ours: Mapping[str, Any]) -> dict[str, Any]:
            return _new(theirs, ours if extends else {})

        def listed(theirs: dict[str, int], ours: dict[str, int]) -> list[Any]:
            in_order = list(ours.values()) if extends else [0]
            follows = not self.fork_of and in_order[-1] == max(in_order)
            return _listed(added(theirs, ours), in_order[-1] if follows else None)

        enums = {name: added(one, base.enums.get(name, {})) for name, one in self.enums.items()}
        ops = added(self.ops, base.op_codes)
        tags = {op: union[self.tables[op]] for op in ops}
        entry = {
            "dtypes": listed(self.dtypes, base.dtype_codes),
            "enums": {k: v for k, v in enums.items() if v or not (extends and k in base.enums)},
            "enum_types": added(enum_types(self.schema), base.enum_types),
            "ops": listed(self.ops, base.op_codes),
            "tags": {op: tag for op, tag in tags.items() if tag != ops[op]},
        }
        return {key: value for key, value in entry.items() if value}

    def extend(self, additions: dict[str, Any]) -> None:
        draft = self.node("versions", self.name)
        if (
            self.base.library
            and not self.fork_of
            and differences(self.spec, self.schema, self.base)
        ):
            # With the old release kept here, files from newer tools would be refused.
            self.document.put(draft, "library", None)
            self.tasks.append(f"version {self.name}: state its new `library`")
        for key, added in additions.items():
            self.add_under(("versions", self.name), key, added)

    def add_under(self, path: tuple[str, ...], key: str, added: Any) -> None:
        if child(self.node(*path), key) is None:
            self.document.put(self.node(*path), key, added)
        elif isinstance(added, list):
            self.document.extend(self.node(*path, key), added)
        else:
            for name, value in added.items():
                self.add_under((*path, key), name, value)

    def operators(self) -> None:
        for name in self.ops:
            if name in self.spec.ops:
                self.change(self.spec.ops[name])
        ids = self.free_ids([op.id for op in self.spec.ops.values()], FIRST_DERIVED_ID)
        for name in _new(self.ops, self.spec.ops):
            # A vendor's id is written out, so that it outlasts a change of name.
            self.add(name, derived_id(name) if self.fork_of else next(ids))

    def add(self, name: str, number: int) -> None:
        table = self.tables[name]
        fields = self.schema.tables[table]
        attributes = {field.name: self.attribute(field) for field in fields}
        entry = {
            "id": number,
            "doc": f"New in TOSA {self.name}.",
            **({"attributes": attributes} if attributes else {}),
            "unsupported": "its meaning is not stated yet",
            "wire": {self.name: self.layout(table, [self.new_slot(field) for field in fields])},
        }
        self.document.put_block(self.node("ops"), name, entry, gap="\n")
        self.tasks.append(f"operator {name}: state its operands, types and meaning")

    def attribute_type(self, field: Field) -> str:
        if field.type not in (*self.enums, *PLAIN_NAMES, *widths.NUMERIC):
            raise field.place.error(f"no wire encoding reads {field.name}, of type {field.type}")
        return PLAIN_NAMES.get(field.type, field.type)

    def attribute(self, field: Field) -> dict[str, Any]:
        """The spec's entry for a new operator's attribute: required, unless it has a default."""
        default = {"default": self.default(field)} if field.default else {}
        return {"type": _type_entry(self.attribute_type(field)), **default}

    def new_slot(self, field: Field) -> str:
        """The field's slot. A number's width is explicit, so retyping the attribute keeps it."""
        is_sized = self.attribute_type(field) in widths.NUMERIC and field.type != "bool"
        return f"{field.name}:{field.type}" if is_sized else field.name

    def layout(self, table: str, slots: list[str], fixed: dict[str, Any] | None = None) -> Any:
        absent = {
            one.name: _shortest(value, one.type)
            for one in self.schema.tables[table]
            if (value := stored_default(self.schema, one))
        }
        parts = {"slots": slots, "fixed": fixed, "absent": absent}
        parts = {key: value for key, value in parts.items() if value}
        return {"table": table, **parts} if parts else table

    def inherited(self, op: Op) -> Layout | None:
        """The layout that the version has for the operator, if the update states none."""
        if self.name in op.layouts:
            return op.layouts[self.name]
        versions = self.spec.versions
        last = versions[self.fork_of or self.base.name].index
        older = {
            name: layout
            for name, layout in op.layouts.items()
            if versions[versions[name].fork_of or name].index <= last
        }
        return inherited_layout(older, self.fork_of, self.spec)

    def change(self, op: Op) -> None:
        table, inherited = self.tables[op.name], self.inherited(op)
        if inherited and not any(layout_differences(inherited, self.schema, table)):
            return
        old, fields = inherited or list(op.layouts.values())[-1], self.schema.tables[table]
        known = {attribute.name for attribute in op.attributes}
        added = {one.name: self.pending(op, one) for one in fields if one.name not in known}
        names = [field.name for field in fields]
        fixed = {name: value for name, value in old.fixed.items() if name not in names}
        slots = [self.new_slot(f) if f.name in added else self.slot(op, f) for f in fields]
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

    def slot(self, op: Op, field: Field) -> str:
        kind = op.attributes[op.attribute_index(field.name)].stated_type
        slots = [slot for layout in op.layouts.values() for slot in layout.slots]
        encodings = [slot.encoding for slot in reversed(slots) if slot.name == field.name]
        for encoding in [kind, *encodings] + ["shorts"] * (kind == "ints"):
            if field_type(Slot(field.name, encoding)) == field.type:
                is_plain = encoding == kind and self.new_slot(field) == field.name
                return field.name if is_plain else f"{field.name}:{encoding}"
        raise field.place.error(f"a {field.type} cannot hold {op.name}'s {field.name}, a {kind}")

    def default(self, field: Field) -> Any:
        """What a file means by leaving the field out."""
        kind, stored = self.attribute_type(field), stored_default(self.schema, field)
        if kind in self.enums:
            codes = self.enums[kind]
            if not codes:
                raise field.place.error(f"enum {kind} has no values")
            return next((name for name in codes if codes[name] == stored), next(iter(codes)))
        if field.type.startswith("["):
            return []
        return {"string": "", "dtype": None}.get(kind, _shortest(stored, kind))

    def pending(self, op: Op, field: Field) -> dict[str, Any]:
        """The spec's entry for a field that an existing operator gains. Only its default runs."""
        kind = self.attribute_type(field)
        if (op.native or op.body) and kind in ("string", "dtype"):
            raise field.place.error(
                f"{op.name} cannot take {field.name}, of type {field.type}, mechanically; "
                "state the attribute in its entry, then update again"
            )
        return {"type": _type_entry(kind), "default": self.default(field), "pending": True}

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
