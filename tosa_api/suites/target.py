"""What a device claims to implement."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from enum import Enum
from typing import NamedTuple

from tosa_api._generated.dtypes import BLOCK_VALUES, KINDS
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import MEMBER_EXTENSIONS, SCHEMAS
from tosa_api.ir.rows import Signature, is_listed, type_rows
from tosa_api.validation import needs_of_row


class Target(NamedTuple):
    version: str
    profiles: Collection[str]
    extensions: Collection[str]
    level: str

    def offers(self, groups: Iterable[tuple[str, ...]], extensions: Iterable[str]) -> bool:
        """Whether it has a profile of each group, and every extension."""
        has_profiles = all(any(one in self.profiles for one in group) for group in groups)
        return has_profiles and all(name in self.extensions for name in extensions)

    def has(self, op: Op) -> bool:
        schema = SCHEMAS[op]
        return not schema.unsupported and (self.version in schema.versions or not schema.versions)

    def has_row(self, op: Op, row: Signature) -> bool:
        return (
            self.version in row.versions and is_listed(op, row) and self.offers(*needs_of_row(row))
        )

    def has_member(self, member: Enum) -> bool:
        extension = MEMBER_EXTENSIONS.get((type(member).__name__, member.name))
        return extension is None or extension in self.extensions

    def rows(self, op: Op) -> list[Signature]:
        return [row for row in type_rows(op) if self.has_row(op, row)]

    @property
    def types(self) -> list[DType]:
        """The types that the target's tensors can have, other than the block-scaled ones."""
        held = {row.types["output"] for row in self.rows(Op.IDENTITY)}
        return sorted(held & KINDS.keys() - BLOCK_VALUES.keys())
