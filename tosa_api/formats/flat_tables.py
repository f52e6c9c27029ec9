"""Reads a few fields of another project's FlatBuffer by their slots, checking every offset."""

from __future__ import annotations

import struct
from typing import Any

from tosa_api.errors import FormatError
from tosa_api.serial.flat import Budget


def damaged(reason: str) -> FormatError:
    return FormatError(f"the file is truncated or damaged: {reason}")


class FlatTable:
    """One table. A `code` is a type of the struct module. An absent field reads as 0 or empty."""

    def __init__(self, data: memoryview, position: int, budget: Budget) -> None:
        self._data, self._position, self._budget = data, position, budget
        budget.spend(8)
        self._vtable = position - self._read("i", position)
        self._slots = self._read("H", self._vtable) // 2 - 2

    @classmethod
    def root(cls, data: memoryview) -> FlatTable:
        if len(data) < 8:
            raise damaged(f"it has {len(data)} bytes")
        return cls(data, struct.unpack_from("<I", data)[0], Budget(len(data)))

    def scalar(self, slot: int, code: str, default: Any = 0) -> Any:
        position = self._field(slot)
        return self._read(code, position) if position else default

    def table(self, slot: int) -> FlatTable | None:
        position = self._field(slot)
        return self._table_at(position) if position else None

    def tables(self, slot: int) -> list[FlatTable]:
        start, count = self._vector(slot, 4)
        return [self._table_at(start + 4 * index) for index in range(count)]

    def numbers(self, slot: int, code: str) -> tuple[Any, ...]:
        start, count = self._vector(slot, struct.calcsize(f"<{code}"))
        self._budget.spend(count)
        return struct.unpack_from(f"<{count}{code}", self._data, start)

    def data(self, slot: int) -> memoryview:
        start, count = self._vector(slot, 1)
        return self._data[start : start + count]

    def text(self, slot: int) -> str:
        data = self.data(slot)
        self._budget.spend(len(data))
        return str(data, "utf-8", "replace")

    def _table_at(self, pointer: int) -> FlatTable:
        return FlatTable(self._data, pointer + self._read("I", pointer), self._budget)

    def _field(self, slot: int) -> int:
        offset = self._read("H", self._vtable + 4 + 2 * slot) if slot < self._slots else 0
        return offset and self._position + offset

    def _vector(self, slot: int, width: int) -> tuple[int, int]:
        if not (pointer := self._field(slot)):
            return 0, 0
        start = pointer + self._read("I", pointer)
        count = self._read("I", start)
        self._check(start + 4, count * width)
        return start + 4, count

    def _read(self, code: str, position: int) -> Any:
        self._check(position, struct.calcsize(f"<{code}"))
        return struct.unpack_from(f"<{code}", self._data, position)[0]

    def _check(self, position: int, size: int) -> None:
        if position < 0 or position + size > len(self._data):
            raise damaged(f"an offset points outside its {len(self._data):,} bytes")
