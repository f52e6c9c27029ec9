"""The spec's records of enums and file formats."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Enum:
    name: str
    extensions: dict[str, str | None]  # by member, in the order of their values

    def value(self, member: str) -> int:
        return list(self.extensions).index(member) + 1


@dataclass(frozen=True)
class Version:
    """One file format. Names stand in the order of their codes, from 1."""

    name: str
    index: int
    patch: int
    draft: bool
    library: tuple[int, ...] | None  # the release of tosa-tools whose schema it follows
    dtypes: tuple[str, ...]
    enums: dict[str, dict[str, int]]
    ops: tuple[str, ...]
    tables: tuple[str, ...] | None  # None if each operator's table stands at its own code
    bits: dict[str, int]  # of the types whose elements have another width in its files


@dataclass(frozen=True)
class Slot:
    """A field of a file's attribute table: what it holds, and how it is encoded."""

    name: str
    encoding: str


@dataclass(frozen=True)
class Layout:
    table: str | None
    slots: tuple[Slot, ...]
    operands: tuple[str, ...]  # inputs that have a slot but arrive as operands
    fixed: dict[str, Any]  # attributes with no slot, where the default is not their meaning
    absent: dict[str, int | float]  # what a slot that a file leaves out holds, if not 0
