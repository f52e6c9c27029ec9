"""Reads a method of an ExecuTorch program: what the host does around its delegates."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from tosa_api.formats.flat_tables import FlatTable, damaged

# The slots and union tags of ExecuTorch's program.fbs.
_NAME, _VALUES, _INPUTS, _OUTPUTS, _CHAINS, _OPERATORS, _DELEGATES = 0, 2, 3, 4, 5, 6, 7
_INSTRUCTIONS = 2
_TAG, _MEMBER = 0, 1
_TARGET, _ARGUMENTS = 0, 1
_KERNEL, _DELEGATE, _MOVE, _JUMP, _FREE = 1, 2, 3, 4, 5
_INT, _DOUBLE, _TENSOR = 2, 4, 5
_CODE_TYPES = {0: "uint8", 1: "int8", 2: "int16", 3: "int32"}

_CONVERSION = re.compile(r"(?:quantized_decomposed|cortex_m)::(de)?quantize_per_(?:tensor|channel)")

T = TypeVar("T")
#: A scale and a zero point; None if they are not two plain numbers.
Meaning = tuple[float, int] | None


class Conversion(NamedTuple):
    """The host quantises or dequantises one of the method's values into another."""

    source: int
    result: int
    codes: int  # whichever of those two holds integers
    meaning: Meaning


class Method:
    """One method of the program. A "value" is an index into the method's table of values."""

    def __init__(self, table: FlatTable) -> None:
        self._table = table
        self._values = table.tables(_VALUES)
        self.name = self.read_name()
        self.inputs = self._positions(table.numbers(_INPUTS, "i"))
        self.outputs = self._positions(table.numbers(_OUTPUTS, "i"))
        self.delegates = table.tables(_DELEGATES)
        #: For each delegate, the values of each call: its inputs, and then its outputs.
        self.calls: list[list[Sequence[int]]] = [[] for _ in self.delegates]
        self.conversions: list[Conversion] = []
        #: The names of the host's operators other than conversions, and the values that those may
        #: have changed.
        self.host_operators: dict[str, None] = {}
        self.host_values: set[int] = set()
        operators = [one.text(_NAME) for one in table.tables(_OPERATORS)]
        for chain in table.tables(_CHAINS):
            for instruction in chain.tables(_INSTRUCTIONS):
                self._add(instruction, operators)

    def read_name(self) -> str:
        """The method's name, read again so that each copy counts against the EXPANSION limit."""
        return self._table.text(_NAME)

    @property
    def computes(self) -> bool:
        return bool(self.delegates or self.conversions or self.host_operators)

    def number(self, value: int) -> int | float | None:
        tag, member = _union(self._values[value])
        if tag == _DOUBLE:
            return float(member.scalar(0, "d"))
        return int(member.scalar(0, "q")) if tag == _INT else None

    def code_type(self, value: int) -> str | None:
        """NumPy's name for the type of a tensor of integer codes."""
        tag, member = _union(self._values[value])
        return _CODE_TYPES.get(member.scalar(0, "b")) if tag == _TENSOR else None

    def _add(self, instruction: FlatTable, operators: list[str]) -> None:
        tag, call = _union(instruction)
        if tag in (_KERNEL, _DELEGATE):
            target, values = call.scalar(_TARGET, "i"), call.numbers(_ARGUMENTS, "i")
            if tag == _DELEGATE:
                _item(self.calls, target, "delegate").append(self._positions(values))
            else:
                self._add_kernel(_item(operators, target, "operator"), self._positions(values))
        elif tag == _MOVE:
            self.host_operators["MoveCall"] = None
            self.host_values.update([call.scalar(0, "i"), call.scalar(1, "i")])
        elif tag == _JUMP:
            self.host_operators["JumpFalseCall"] = None
        elif tag != _FREE:
            raise damaged(f"an instruction is of the unknown kind {tag}")

    def _add_kernel(self, name: str, values: Sequence[int]) -> None:
        if not (match := _CONVERSION.fullmatch(name)):
            self.host_operators[name] = None
            self.host_values.update(values)
            return
        if len(values) < 4:
            raise damaged(f"a call of {name} has {len(values)} arguments")
        source, scale, zero_point, *_, result = values
        meaning = meaning_of(self.number(scale), self.number(zero_point))
        self.conversions.append(Conversion(source, result, source if match[1] else result, meaning))

    def _positions(self, values: Sequence[int]) -> Sequence[int]:
        for value in values:
            _item(self._values, value, "value")
        return values


def meaning_of(scale: float | None, zero_point: float | None) -> Meaning:
    return (scale, zero_point) if isinstance(scale, float) and isinstance(zero_point, int) else None


def _union(table: FlatTable) -> tuple[int, FlatTable]:
    if (member := table.table(_MEMBER)) is None:
        raise damaged("a value or an instruction is empty")
    return table.scalar(_TAG, "B"), member


def _item(items: Sequence[T], position: int, kind: str) -> T:
    if not 0 <= position < len(items):
        raise damaged(f"a method uses {kind} {position}, but has {len(items)}")
    return items[position]
