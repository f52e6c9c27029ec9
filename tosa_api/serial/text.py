"""Reads flatc's JSON form of a graph into a document."""

from __future__ import annotations

import json
import reprlib
import struct
from typing import Any

from tosa_api import limits
from tosa_api.errors import FormatError
from tosa_api.serial.tables import (
    SCALARS,
    STRUCTURE,
    Dialect,
    Document,
    Table,
    dialect_of,
    scalar_of,
    version_of,
)

#: Fields that old files carry and nothing reads.
_IGNORED = ("npy_filename",)


def decode(data: bytes) -> tuple[Document, Dialect]:
    try:
        tree = json.loads(data, object_pairs_hook=_without_repeats)
    except (ValueError, RecursionError) as error:
        raise FormatError(f"the file is not valid JSON: {error}") from None
    if not isinstance(tree, dict) or "version" not in tree:
        hint = "; it describes a test, whose graph is its tosa_file" * (b'"tosa_file"' in data)
        raise FormatError(f"the JSON is not a TOSA graph, which has a version and regions{hint}")
    decoder = _Decoder()
    header = {
        key: decoder.value(STRUCTURE["Header"][key], tree[key], key)
        for key in ("version", "compatibility")
        if key == "version" or tree.get(key) is not None
    }
    decoder.dialect = dialect_of(version_of(header))
    document = decoder.table(STRUCTURE["TosaGraph"], tree, "graph")
    blocks = [one for region in document.get("regions", ()) for one in region.get("blocks", ())]
    for key, limit in (("operators", limits.OPERATORS), ("tensors", limits.TENSORS)):
        limit.check(sum(len(block.get(key, ())) for block in blocks), "the file")
    return document, decoder.dialect


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"an object has the field {key[:60]!r} twice")
        found[key] = value
    return found


def _wrong(place: str, expected: str, found: object) -> FormatError:
    return FormatError(f"{place} must be {expected}, got {reprlib.repr(found)}")


class _Decoder:
    dialect: Dialect

    def table(self, fields: Table, tree: Any, place: str) -> Document:
        if not isinstance(tree, dict):
            raise _wrong(place, "an object", tree)
        found: Document = {}
        for key, value in tree.items():
            if value is None or key in _IGNORED:
                continue
            if key not in fields:
                raise FormatError(f"{place} has the field {key[:60]!r}; known are {list(fields)}")
            if key == "attribute_type":
                found[key] = self._tag(value, f"{place}.{key}")
            elif key != "attribute":
                found[key] = self.value(fields[key], value, f"{place}.{key}")
        if tree.get("attribute") is not None:
            if not found.get("attribute_type"):
                raise FormatError(f"{place} has an attribute but no attribute_type")
            table = self.dialect.attribute_table(found["attribute_type"])
            found["attribute"] = self.table(table, tree["attribute"], f"{place}.attribute")
        return found

    def value(self, stored: str, value: Any, place: str) -> Any:
        if stored in STRUCTURE:
            return self.table(STRUCTURE[stored], value, place)
        if stored in SCALARS:
            return _numbers(stored, [value], place)[0]
        if stored == "string":
            return _string(value, place)
        if stored.startswith("enum "):
            return self._code(stored, value, place)
        if not isinstance(value, list):
            raise _wrong(place, "a list", value)
        if stored == "bytes":
            return memoryview(_packed("ubyte", value, place))
        element = stored.strip("[]")
        if element in SCALARS:
            return _numbers(element, value, place)
        return [self.value(element, one, f"{place}[{i}]") for i, one in enumerate(value)]

    def _code(self, stored: str, value: Any, place: str) -> int:
        codes = self.dialect.enums.get(stored.removeprefix("enum ").partition(":")[0], {})
        if not isinstance(value, str):
            return int(_numbers(scalar_of(stored), [value], place)[0])
        if value not in codes and value != "UNKNOWN":
            raise _wrong(place, f"a name that TOSA {self.dialect.version} has", value)
        return codes.get(value, 0)

    def _tag(self, value: Any, place: str) -> int:
        if isinstance(value, bool):
            raise _wrong(place, "a name or a number", value)
        for tag, layout in self.dialect.attributes.items():
            if value in (tag, layout.table):
                return tag
        if value in (0, "NONE"):
            return 0
        raise _wrong(place, f"an attribute table of TOSA {self.dialect.version}", value)


def _string(value: Any, place: str) -> str:
    try:
        return str.encode(value).decode()
    except (TypeError, UnicodeError):
        raise _wrong(place, "text", value) from None


def _packed(kind: str, values: list[Any], place: str) -> bytes:
    for value in values if kind == "bool" else ():
        if value not in (False, True):
            raise _wrong(place, "true or false", value)
    if kind != "bool" and bool in set(map(type, values)):
        raise FormatError(f"{place} must hold {kind} values, got true or false")
    try:
        return struct.pack(f"<{len(values)}{SCALARS[kind]}", *values)
    except (struct.error, OverflowError) as error:
        found = ", ".join(map(reprlib.repr, values[:6])) + ", ..." * (len(values) > 6)
        raise FormatError(f"{place} must hold {kind} values, got {found}: {error}") from None


def _numbers(kind: str, values: list[Any], place: str) -> tuple[Any, ...]:
    return struct.unpack(f"<{len(values)}{SCALARS[kind]}", _packed(kind, values, place))
