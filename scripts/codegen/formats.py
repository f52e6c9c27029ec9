"""The spec's records of enums and file formats."""

from __future__ import annotations

import zlib
from dataclasses import dataclass
from typing import Any

#: The ids of a user's own operators, types and members start here. TOSA's stay below.
FIRST_DERIVED_ID, FIRST_VENDOR_DTYPE_ID, FIRST_VENDOR_MEMBER_ID = 1 << 30, 48, 128
HIGHEST_DTYPE_ID = 63  # a set of types is a 64-bit mask
HIGHEST_MEMBER_ID = 255  # a type row holds one in a byte


def derived_id(op: str) -> int:
    return FIRST_DERIVED_ID | zlib.crc32(op.encode()) >> 2


@dataclass(frozen=True)
class Enum:
    """An enum of the spec. Each dict is keyed by its members' names."""

    name: str
    extensions: dict[str, str | None]
    ids: dict[str, int]
    runs_in: dict[str, tuple[str, ...]]  # for a member that only these operators give a meaning

    def unsupported_in(self, op: str) -> list[str]:
        return [member for member, ops in self.runs_in.items() if op not in ops]


@dataclass(frozen=True)
class Version:
    """One file format."""

    name: str
    index: int
    fork_of: str | None  # of a vendor's version: the one of TOSA's that it adds to
    patch: int
    draft: bool
    library: tuple[int, ...] | None  # the release of tosa-tools whose schema it follows
    dtype_codes: dict[str, int]
    enums: dict[str, dict[str, int]]
    enum_types: dict[str, str]  # of the enums that are not stored as uint32
    op_codes: dict[str, int]
    tables: tuple[str, ...] | None  # the attribute union; None if each operator has its own table
    tags: dict[str, int]  # if `tables` is None, the union tag of each operator's table
    bits: dict[str, int]  # of the types whose elements have another width in its files

    @property
    def dtypes(self) -> tuple[str, ...]:
        return tuple(self.dtype_codes)

    @property
    def ops(self) -> tuple[str, ...]:
        return tuple(self.op_codes)

    def tag(self, op: str, table: str | None) -> int:
        """The tag of the operator's table in the attribute union; 0 if it has no table."""
        if self.tables is None:
            return self.tags[op]
        return self.tables.index(table) + 1 if table else 0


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
    fixed: dict[str, Any]  # the values of attributes with no slot, if not their defaults
    absent: dict[str, int | float]  # what a slot that a file leaves out holds, if not 0
    added: tuple[str, ...] = ()  # the slots that the table did not have at first
