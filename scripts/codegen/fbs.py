"""Reads the part of FlatBuffers' schema language that TOSA's schemas use."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from codegen.source import Place, SpecError, read_text

TOKEN = re.compile(
    r'(?P<skipped>\s+|//[^\n]*|/\*.*?\*/)|"(?:[^"\\\n]|\\.)*"|[-+]?[\w.]+(?:[-+]\d+)?|.',
    re.S | re.A,
)
ALIASES = {
    **{"byte": "int8", "short": "int16", "int": "int32", "long": "int64"},
    **{"ubyte": "uint8", "ushort": "uint16", "uint": "uint32", "ulong": "uint64"},
    **{"float": "float32", "double": "float64"},
}
IGNORED = ("namespace", "attribute", "root_type", "file_identifier", "file_extension")


@dataclass(frozen=True)
class Field:
    name: str
    type: str  # by its sized name: `int32`, `[uint8]`, or an enum's or a table's name
    default: str | None
    deprecated: bool
    place: Place


@dataclass
class Schema:
    enums: dict[str, dict[str, int]] = field(default_factory=dict)
    enum_types: dict[str, str] = field(default_factory=dict)
    unions: dict[str, dict[str, int]] = field(default_factory=dict)
    tables: dict[str, list[Field]] = field(default_factory=dict)  # fields in slot order
    places: dict[str, Place] = field(default_factory=dict)


def read_schema(path: Path) -> Schema:
    schema = _Parser(read_text(path), str(path)).schema()
    for kind, found, name in (
        ("enum", schema.enums, "Op"),
        ("enum", schema.enums, "DType"),
        ("union", schema.unions, "Attribute"),
        ("table", schema.tables, "TosaGraph"),
    ):
        if name not in found:
            raise SpecError(f"{path}: this is no whole TOSA schema: it has no {kind} {name}")
    for union, members in schema.unions.items():
        for table in members.keys() - schema.tables.keys():
            raise schema.places[union].error(f"union {union} holds {table}, which is not declared")
    return schema


class _Parser:
    def __init__(self, text: str, path: str) -> None:
        self.tokens: list[tuple[str, Place]] = []
        line = 1
        for match in TOKEN.finditer(text):
            if not match["skipped"]:
                self.tokens.append((match[0], Place(path, line)))
            line += match[0].count("\n")
        self.tokens.reverse()
        self.place = Place(path, 1)

    def take(self) -> str:
        if not self.tokens:
            raise self.place.error("the schema ends in the middle of a declaration")
        token, self.place = self.tokens.pop()
        return token

    def takes(self, token: str) -> bool:
        return bool(self.tokens and self.tokens[-1][0] == token and self.take())

    def expect(self, token: str) -> None:
        if (found := self.take()) != token:
            raise self.place.error(f"expected {token!r}, got {found!r}")

    def name(self) -> str:
        """Take an identifier, and return it without its namespace."""
        name = self.take().rpartition(".")[2]
        if not (name.isascii() and name.isidentifier()):
            raise self.place.error(f"expected a name, got {name!r}")
        return name

    def number(self, token: str) -> int:
        try:
            return int(token, 16 if "x" in token.lower() else 10)
        except ValueError:
            raise self.place.error(f"expected a whole number, got {token!r}") from None

    def schema(self) -> Schema:
        schema = Schema()
        while self.tokens:
            kind = self.take()
            if kind in IGNORED:
                self.take()
                self.expect(";")
                continue
            if kind not in ("enum", "union", "table"):
                raise self.place.error(f"expected an enum, a union or a table, got {kind!r}")
            name = self.name()
            if name in schema.places:
                raise self.place.error(f"{name} is declared twice")
            schema.places[name] = self.place
            if kind == "enum":
                self.expect(":")
                schema.enum_types[name] = self.type()
                schema.enums[name] = self.members(first=0)
            elif kind == "union":
                schema.unions[name] = self.members(first=1)
            else:
                schema.tables[name] = self.fields()
        return schema

    def type(self) -> str:
        is_vector = self.takes("[")
        name = self.name()
        if is_vector:
            self.expect("]")
        return ("[{}]" if is_vector else "{}").format(ALIASES.get(name, name))

    def metadata(self) -> dict[str, str]:
        found = {}
        if self.takes("("):
            while not self.takes(")"):
                key = self.name()
                found[key] = self.take() if self.takes(":") else ""
                self.takes(",")
        return found

    def members(self, first: int) -> dict[str, int]:
        if "bit_flags" in self.metadata():
            raise self.place.error("bit_flags is not supported")
        self.expect("{")
        members: dict[str, int] = {}
        while not self.takes("}"):
            name = self.name()
            code = self.number(self.take()) if self.takes("=") else first
            if name in members or code in members.values():
                raise self.place.error(f"{name} repeats a name or a number")
            members[name], first = code, code + 1
            self.metadata()
            if not self.takes(","):
                self.expect("}")
                break
        return members

    def fields(self) -> list[Field]:
        self.metadata()
        self.expect("{")
        slots: list[tuple[int, Field]] = []
        while not self.takes("}"):
            name, place = self.name(), self.place
            self.expect(":")
            kind = self.type()
            default = self.take() if self.takes("=") else None
            metadata = self.metadata()
            self.expect(";")
            if any(name == other.name for _, other in slots):
                raise place.error(f"the field {name} is declared twice")
            slot = self.number(metadata["id"]) if "id" in metadata else len(slots)
            slots.append((slot, Field(name, kind, default, "deprecated" in metadata, place)))
        return [one for _, one in sorted(slots, key=lambda pair: pair[0])]
