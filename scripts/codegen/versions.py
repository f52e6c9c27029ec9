"""Reads the spec's file versions: TOSA's own, and a vendor's forks of them."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from codegen import source, widths
from codegen.formats import Version
from codegen.source import Item, Record

NAME = re.compile(r"(?P<standard>[0-9]+\.[0-9]+)(-(?P<vendor>[A-Za-z][A-Za-z0-9_.-]*))?")
HEADER_KEYS = ("patch", "draft", "library")
KEYS = (*HEADER_KEYS, "extends", "bits", "dtypes", "enums", "enum_types", "ops", "tables", "tags")
HIGHEST_TAG = 255
_NOTHING = Version("", -1, None, 0, False, None, {}, {}, {}, {}, None, {}, {})


def load_versions(item: Item, dtypes: Collection[str], ops: Collection[str]) -> dict[str, Version]:
    """Oldest first. A fork stands right after the version that it extends."""
    written: dict[str, Version] = {}
    for name, entry in item.entries().items():
        written[name] = _version(name, entry.record([], KEYS), written, dtypes, ops)
    ordered = sorted(written.values(), key=lambda one: written[one.fork_of or one.name].index)
    return {one.name: replace(one, index=index) for index, one in enumerate(ordered)}


def _version(
    name: str,
    entry: Record,
    older: dict[str, Version],
    dtypes: Collection[str],
    ops: Collection[str],
) -> Version:
    fork_of = _forked(name, entry)
    base = older[entry["extends"].choice("version", older)] if "extends" in entry else _NOTHING
    if base.fork_of:
        raise entry["extends"].place.error("no version extends a vendor's")
    is_fork = bool(fork_of)
    enums = {enum: dict(codes) for enum, codes in base.enums.items()}
    for enum, members in entry.item("enums", {}).named_entries().items():
        codes = {member: code.number() for member, code in members.named_entries().items()}
        enums[enum] = _joined(enums.get(enum, {}), codes, is_fork)
    enum_types = base.enum_types | {
        enum: kind.choice("integer type", widths.INTEGERS)
        for enum, kind in entry.item("enum_types", {}).named_entries().items()
    }
    tables = base.tables
    if "tables" in entry:
        named = entry["tables"].items()
        tables = (*(tables or ()), *(source.check_identifier(t.text(), t.place) for t in named))
        if len(set(tables)) != len(tables):
            raise entry["tables"].place.error("a table is listed twice")
    op_codes = _codes(entry.item("ops", []), "operator", ops, base.op_codes, is_fork)
    tags = _tags(entry, op_codes, base, is_fork) if tables is None else {}
    return Version(
        name=name,
        index=len(older),
        fork_of=fork_of,
        patch=base.patch if is_fork else entry.item("patch", 0).number(),
        draft=base.draft if is_fork else entry.flag("draft"),
        library=base.library if is_fork else _release(entry.item("library", None)),
        dtype_codes=_codes(entry.item("dtypes", []), "type", dtypes, base.dtype_codes, is_fork),
        enums=enums,
        enum_types=enum_types,
        op_codes={op: code for op, code in op_codes.items() if tables is not None or op in tags},
        tables=tables,
        tags=tags,
        bits=base.bits | _bits(entry.item("bits", {}), dtypes),
    )


def _forked(name: str, entry: Record) -> str | None:
    """The version that a vendor's name forks, "1.2" for "1.2-acme"; None for one of TOSA's."""
    match = NAME.fullmatch(name)
    if not match:
        raise entry.place.error(f'a version is named like "1.2" or "1.2-acme", not {name!r}')
    if not match["vendor"]:
        return None
    if entry.text("extends") != match["standard"] or any(key in entry for key in HEADER_KEYS):
        raise entry.place.error(
            f"version {name} `extends` {match['standard']}, and takes its header from there"
        )
    return match["standard"]


def _joined(inherited: Mapping[str, int], own: dict[str, int], is_fork: bool) -> dict[str, int]:
    """Merge inherited codes with a version's own.

    A draft may later assign a code that its fork already uses. The fork then drops the inherited
    name, so that its files keep their meaning.
    """
    taken = set(own.values()) if is_fork else set()
    return {name: code for name, code in inherited.items() if code not in taken} | own


def _codes(
    listed: Item, what: str, known: Collection[str], inherited: Mapping[str, int], is_fork: bool
) -> dict[str, int]:
    """Each name has the code after its predecessor's, unless it is written `{name: code}`."""
    own: dict[str, int] = {}
    code = max(inherited.values(), default=0)
    for item in listed.items():
        if is_fork and not own and not isinstance(item.value, dict):
            raise item.place.error("a vendor's list starts with a code, as in {NAME: 200}")
        stated = item.value if isinstance(item.value, dict) else {item.choice(what, known): None}
        for name, number in stated.items():
            Item(name, item.place).choice(what, known)
            code = number.number() if number else code + 1
            if not 0 < code < 1 << 32:
                raise item.place.error(f"{name} needs a code from 1 to 2**32 - 1, not {code}")
            if name in own or name in inherited:
                raise item.place.error(f"name {name} is already used in this version")
            if code in own.values() or (code in inherited.values() and not is_fork):
                raise item.place.error(f"code {code} is already used in this version")
            own[name] = code
    return _joined(inherited, own, is_fork)


def _tags(entry: Record, codes: dict[str, int], base: Version, is_fork: bool) -> dict[str, int]:
    own = {op: code for op, code in codes.items() if op not in base.op_codes}
    own |= {op: tag.number() for op, tag in entry.item("tags", {}).record([], own).items()}
    inherited = {op: tag for op, tag in base.tags.items() if op in codes}
    tags = _joined(inherited, own, is_fork)
    for op, tag in own.items():
        if not 0 < tag <= HIGHEST_TAG or list(tags.values()).count(tag) > 1:
            raise entry.place.error(
                f"the table of {op} needs a tag of its own from 1 to {HIGHEST_TAG}, not {tag}"
            )
    return tags


def _bits(item: Item, dtypes: Collection[str]) -> dict[str, int]:
    for dtype, width in item.entries().items():
        if dtype not in dtypes:
            raise source.unknown(width.place, "type", dtype, dtypes)
        if not 1 <= width.number() <= 64:
            raise width.place.error("a type's `bits` are from 1 to 64")
    return {dtype: width.number() for dtype, width in item.entries().items()}


def _release(item: Item) -> tuple[int, ...] | None:
    if item.value is None:
        return None
    if len(item.items()) != 3:
        raise item.place.error("a release is three numbers, like [2026, 11, 0]")
    return tuple(part.number() for part in item.items())
