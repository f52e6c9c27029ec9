"""Writes a document in flatc's JSON form, with the constants streamed."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from tosa_api.serial.flat_write import Payload
from tosa_api.serial.tables import STRUCTURE, Dialect, Document, Table

_BYTES = [str(byte) for byte in range(256)]
_SLICE = 1 << 16


def encode(document: Document, dialect: Dialect) -> Iterator[bytes]:
    """One line for each field of a table, and one for each list of numbers or names."""
    pieces = _Encoder(dialect).table(STRUCTURE["TosaGraph"], document, "")
    yield from (piece.encode() for piece in pieces)
    yield b"\n"


class _Encoder:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.names = {
            enum: {code: name for name, code in codes.items()}
            for enum, codes in dialect.enums.items()
        }

    def table(self, fields: Table, table: Document, indent: str) -> Iterator[str]:
        """A table's JSON, with fields in the schema's order: a union's type must precede it."""
        separator = "{"
        for name in filter(table.__contains__, fields):
            yield f'{separator}\n{indent}  "{name}": '
            if name == "attribute_type":
                yield json.dumps(self.dialect.attributes[table[name]].table)
            elif name == "attribute":
                inner = self.dialect.attribute_table(table["attribute_type"])
                yield from self.table(inner, table[name], indent + "  ")
            else:
                yield from self.value(fields[name], table[name], indent + "  ")
            separator = ","
        yield f"\n{indent}}}" if table else "{}"

    def value(self, stored: str, value: Any, indent: str) -> Iterator[str]:
        if stored in STRUCTURE:
            yield from self.table(STRUCTURE[stored], value, indent)
        elif stored.strip("[]") in STRUCTURE:
            for index, one in enumerate(value):
                yield ", " if index else "["
                yield from self.table(STRUCTURE[stored.strip("[]")], one, indent)
            yield "]" if value else "[]"
        elif stored == "bytes":
            separator = "["
            for chunk in value.chunks() if isinstance(value, Payload) else [value]:
                for start in range(0, len(chunk), _SLICE):
                    yield separator + ", ".join(
                        [_BYTES[one] for one in chunk[start : start + _SLICE]]
                    )
                    separator = ", "
            yield "[]" if separator == "[" else "]"
        elif stored.startswith("enum "):
            enum = stored.removeprefix("enum ").partition(":")[0]
            yield json.dumps(self.names.get(enum, {}).get(value, value))
        else:
            yield json.dumps(value, ensure_ascii=False)
