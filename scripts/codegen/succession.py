"""Checks that `--update --as VERSION` would not cause any existing file to be misread."""

from __future__ import annotations

import re
from collections.abc import Iterator

from codegen import versions
from codegen.differences import (
    enum_types,
    field_type,
    members,
    newest,
    other_enums,
    stored_default,
    tables_of,
)
from codegen.fbs import Schema
from codegen.formats import Version
from codegen.model import Spec
from codegen.source import SpecError

_NUMBER = re.compile(r"(0|[1-9][0-9]{0,3})\.(0|[1-9][0-9]{0,3})")


def predecessor(spec: Spec, name: str) -> Version:
    """The version that a schema of this name extends, forks or follows."""
    match, last = versions.NAME.fullmatch(name), newest(spec)
    if not match or not _NUMBER.fullmatch(match["standard"]):
        raise SpecError(f"--as takes a version like 1.2, or a vendor's like 1.1-acme, not {name!r}")
    if match["vendor"]:
        forkable = [one.name for one in spec.versions.values() if one.tags and not one.fork_of]
        if match["standard"] not in forkable:
            raise SpecError(
                f"{name} would be a fork of {match['standard']}, but the spec has "
                f"{', '.join(forkable)} to fork; follow Arm's schema of that version first"
            )
        return spec.versions.get(name) or spec.versions[match["standard"]]
    if name in spec.versions and not (name == last.name and last.draft):
        raise SpecError(f"version {name} is closed; name one after {last.name}")
    if _number(name) < _number(last.name):
        raise SpecError(f"version {name} would be older than {last.name}, the newest")
    return last


def _number(version: str) -> tuple[int, ...]:
    return tuple(map(int, version.split(".")))


def renumberings(schema: Schema, version: Version) -> Iterator[str]:
    """The version's names that the schema numbers otherwise, or lacks."""
    tags = {op: schema.unions["Attribute"][table] for op, table in tables_of(schema).items()}
    enums, kinds = other_enums(schema, version), enum_types(schema)
    dtypes = {name.upper(): code for name, code in version.dtype_codes.items()}
    for what, ours, theirs in (
        ("operator ", version.op_codes, members(schema, "Op")),
        ("the table of ", version.tags, tags),
        ("type ", dtypes, members(schema, "DType")),
        *((f"{name}.", codes, enums.get(name, {})) for name, codes in version.enums.items()),
    ):
        for name, code in ours.items():
            if theirs.get(name) != code:
                yield f"{'renumbers' if name in theirs else 'removes'} {what}{name}"
    for name in version.enums:
        if kinds.get(name) != version.enum_types.get(name):
            yield f"changes the type of enum {name}"


def changed_tables(spec: Spec, schema: Schema, version: Version) -> Iterator[str]:
    """The version's tables to which the schema does more than append."""
    for op, table in tables_of(schema).items():
        if op in version.op_codes:
            old = spec.ops[op].layouts[version.name]
            ours = [(one.name, field_type(one), old.absent.get(one.name, 0)) for one in old.slots]
            fields = schema.tables[table][: len(ours)]
            if ours != [(one.name, one.type, stored_default(schema, one)) for one in fields]:
                yield f"changes the fields of {table}"


def check_only_adds(spec: Spec, schema: Schema, version: Version, is_fork: bool) -> None:
    """Refuse a schema that changes `version`'s numbers or fields, whose header it will share."""
    for change in (*renumberings(schema, version), *changed_tables(spec, schema, version)):
        advice = "name a new version with --as"
        if is_fork and not version.fork_of:
            advice = "a vendor's schema may only add to the version in its name"
        raise SpecError(
            f"the schema {change}, so existing {version.name} files would be misread; {advice}"
        )


def check_names(spec: Spec, schema: Schema, is_fork: bool) -> None:
    """Refuse a schema that reuses a private or a vendor's name, perhaps with another meaning."""
    tables = tables_of(schema)
    for op in tables:
        if op in spec.ops and not spec.ops[op].layouts:
            raise spec.ops[op].place.error(
                f"the schema has an operator {op}, and so has this private entry; rename it"
            )
    if is_fork:
        return
    theirs = {f"operator {op}" for op in tables}
    theirs |= {f"field {op}.{one.name}" for op in tables for one in schema.tables[tables[op]]}
    theirs |= {f"type {name}" for name in schema.enums["DType"]}
    theirs |= {f"enum value {enum}.{one}" for enum, codes in schema.enums.items() for one in codes}
    standard = {n for one in spec.versions.values() if not one.fork_of for n in _names(spec, one)}
    for fork in (one for one in spec.versions.values() if one.fork_of):
        if shared := [name for name in _names(spec, fork) if name in theirs - standard]:
            raise SpecError(
                f"the schema has names that are {fork.name}'s own: {', '.join(shared)}. If it is "
                "Arm's, rename yours in the spec; if it is yours, give --as a vendor's name"
            )


def _names(spec: Spec, version: Version) -> Iterator[str]:
    for op in version.op_codes:
        yield f"operator {op}"
        yield from (f"field {op}.{slot.name}" for slot in spec.ops[op].layouts[version.name].slots)
    yield from (f"type {name.upper()}" for name in version.dtype_codes)
    for enum, codes in version.enums.items():
        yield from (f"enum value {enum}.{member}" for member in codes)


def clashes(spec: Spec, fork: Version) -> list[str]:
    """The names in a fork's base version whose codes or slots the fork uses for something else."""
    assert fork.fork_of
    base = spec.versions[fork.fork_of]
    found = [name for name in base.op_codes if name not in fork.op_codes]
    found += [name.upper() for name in base.dtype_codes if name not in fork.dtype_codes]
    for enum, codes in base.enums.items():
        found += [f"{enum}.{member}" for member in codes if member not in fork.enums[enum]]
    for op in (spec.ops[name] for name in base.op_codes if name in fork.op_codes):
        pairs = zip(op.layouts[base.name].slots, op.layouts[fork.name].slots, strict=False)
        found += [f"{op.name}.{theirs.name}" for theirs, ours in pairs if theirs != ours]
    return found
