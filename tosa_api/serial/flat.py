"""Reads a FlatBuffer into a document, checking every offset.

The flatbuffers package has no verifier for Python, and returns wrong data for a damaged file.
"""

from __future__ import annotations

import struct
from collections.abc import Callable
from functools import partial
from typing import Any

from tosa_api import limits
from tosa_api.errors import FormatError, LimitError
from tosa_api.serial.tables import (
    SCALARS,
    STRUCTURE,
    Dialect,
    Document,
    Table,
    dialect_of,
    unreadable,
    version_of,
)

_uint = struct.Struct("<I").unpack_from
_int = struct.Struct("<i").unpack_from
_sizes = struct.Struct("<HH").unpack_from
_SCALARS = {kind: struct.Struct("<" + code).unpack_from for kind, code in SCALARS.items()}
_COUNTED = {
    "TosaOperator": limits.OPERATORS,
    "TosaRegion": limits.OPERATORS,
    "TosaBasicBlock": limits.OPERATORS,
    "TosaTensor": limits.TENSORS,
    "TosaShape": limits.TENSORS,
}

#: A table's present fields: name, offset, and how to read a scalar there or else what it points to.
_Plan = list[tuple[str, int, Any, Any]]


class Budget:
    """Bounds the work of loading by the file's size, however many offsets share a target."""

    FACTOR = 4

    def __init__(self, size: int) -> None:
        self.left = self.FACTOR * size + (1 << 18)

    def spend(self, size: int) -> None:
        self.left -= size
        if self.left < 0:
            raise LimitError(
                "the file uses the same bytes so many times that it unfolds to more than "
                f"{self.FACTOR} times its size, which is the EXPANSION limit"
            )


def decode(data: memoryview, budget: Budget) -> tuple[Document, Dialect]:
    decoder = _Decoder(data, budget)
    try:
        (root,) = _uint(data, 0)
        decoder.dialect = dialect_of(version_of(decoder.table("Header", root).get("version", {})))
        document = decoder.table("TosaGraph", root)
    except (struct.error, IndexError):
        raise _damaged(f"an offset points outside its {len(data):,} bytes") from None
    except UnicodeDecodeError:
        raise _damaged("a name is not UTF-8") from None
    # A writer that names the oldest reader allowed has said if its additions can be skipped.
    if decoder.longer_tables and "min_reader_version" not in document.get("compatibility", {}):
        table, version = decoder.longer_tables[0], decoder.dialect.version
        raise unreadable(f"says version {version}, whose {table} has fewer fields than its own")
    return document, decoder.dialect


def _damaged(reason: str) -> FormatError:
    return FormatError(f"the file is truncated or damaged: {reason}")


class _Decoder:
    """struct refuses to read past the end; slices and negative positions are checked here."""

    dialect: Dialect

    def __init__(self, data: memoryview, budget: Budget) -> None:
        self.data = data
        self.spend = budget.spend
        self.plans: dict[tuple[str | int, int], _Plan] = {}
        self.strings: dict[int, str] = {}
        self.texts: dict[str, str] = {}
        self.counts = dict.fromkeys(_COUNTED, 0)
        #: The kinds of table that have held a field which we do not know.
        self.longer_tables: list[str] = []

    def table(self, kind: str | int, at: int) -> Document:
        """`kind` is a table's name, or an attribute's tag."""
        data = self.data
        key = (kind, at - _int(data, at)[0])
        plan = self.plans.get(key)
        if plan is None:
            plan = self.plans[key] = self._plan(*key)
        self.spend(8 + 4 * len(plan))
        found: Document = {}
        for name, offset, scalar, follow in plan:
            here = at + offset
            if scalar:
                found[name] = scalar(data, here)[0]
            elif follow:
                found[name] = follow(here + _uint(data, here)[0])
            elif (tag := found.get("attribute_type")) and tag in self.dialect.attributes:
                found[name] = self.table(tag, here + _uint(data, here)[0])
        return found

    def _plan(self, kind: str | int, vtable: int) -> _Plan:
        size, table_size = _sizes(self.data, vtable) if vtable >= 0 else (0, 0)
        if size < 4 or size % 2:
            raise _damaged("a table has no list of fields")
        self.spend(size)
        offsets = struct.unpack_from(f"<{size // 2 - 2}H", self.data, vtable + 4)
        fields = STRUCTURE[kind] if isinstance(kind, str) else self._attribute(kind, offsets)
        if kind != "Header" and any(offsets[len(fields) :]):
            self.longer_tables.append(str(kind))
        plan: _Plan = []
        for (name, stored), offset in zip(fields.items(), offsets, strict=False):
            if offset == 0:
                continue
            if not 4 <= offset < table_size:
                raise _damaged(f"the field {name!r} lies outside its table")
            scalar = _SCALARS.get("uint" if stored.startswith("enum ") else stored)
            plan.append((name, offset, scalar, None if scalar else self._follower(stored)))
        return plan

    def _attribute(self, tag: int, offsets: tuple[int, ...]) -> Table:
        fields = self.dialect.attribute_table(tag)
        if any(offsets[len(fields) :]):
            table, version = self.dialect.attributes[tag].table, self.dialect.version
            raise unreadable(f"says version {version}, whose {table} has fewer fields than its own")
        return fields

    def _follower(self, stored: str) -> Callable[[int], Any] | None:
        element = stored.strip("[]")
        if element in STRUCTURE:
            return partial(self.table if element == stored else self._tables, element)
        if element in SCALARS:
            return partial(self._numbers, SCALARS[element])
        simple: dict[str, Callable[[int], Any]]
        simple = {"string": self._string, "[string]": self._strings, "bytes": self._bytes}
        return simple.get(stored)

    def _bytes(self, at: int) -> memoryview:
        end = at + 4 + _uint(self.data, at)[0]
        if end > len(self.data):
            raise IndexError
        return self.data[at + 4 : end]

    def _string(self, at: int) -> str:
        text = self.strings.get(at)
        if text is None:
            (size,) = _uint(self.data, at)
            if self.data[at + 4 + size]:
                raise _damaged("a name has no end")
            self.spend(size)
            text = str(self.data[at + 4 : at + 4 + size], "utf-8")
            # Equal names become one object, so that comparing them costs nothing, however long.
            text = self.strings[at] = self.texts.setdefault(text, text)
        return text

    def _numbers(self, code: str, at: int) -> tuple[int, ...]:
        (count,) = _uint(self.data, at)
        if count > len(self.data):
            raise IndexError
        self.spend(4 * count)
        return struct.unpack_from(f"<{count}{code}", self.data, at + 4)

    def _strings(self, at: int) -> list[str]:
        string, offsets = self._string, self._numbers("I", at)
        return [string(at + 4 * i + offset) for i, offset in enumerate(offsets, 1)]

    def _tables(self, kind: str, at: int) -> list[Document]:
        table, offsets = self.table, self._numbers("I", at)
        self.counts[kind] += len(offsets)
        _COUNTED[kind].check(self.counts[kind], "the file")
        return [table(kind, at + 4 * i + offset) for i, offset in enumerate(offsets, 1)]
