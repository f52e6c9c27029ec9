"""Turns an operator's fields, and in old versions its constant operands, into a stored table."""

from __future__ import annotations

import math
import struct
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from tosa_api._generated.dtypes import CODES
from tosa_api._generated.enums import DType
from tosa_api._generated.schema import SCHEMAS
from tosa_api._generated.wire import FORMATS
from tosa_api._records import Field, Layout, Operand
from tosa_api.errors import UnsupportedError
from tosa_api.ir.builder import BlockBuilder, implied_value, operand_type, rounded
from tosa_api.ir.records import Block, Operator
from tosa_api.serial import packing
from tosa_api.serial.tables import SCALARS, Dialect, Document


def lost_fields(draft: BlockBuilder, operator: Operator, layout: Layout) -> list[Field]:
    """The attributes that have no slot in the layout, and would be read back with another value."""
    stored, lost = dict(layout.slots), []
    for field in SCHEMAS[operator.op].attributes:
        value = operator.fields[field.name]
        if field.name in stored or (field.widens and not value):
            continue
        if field.only_for and draft.type_of(operator.inputs) not in field.only_for:
            continue
        if value != implied_value(draft, operator, field, layout):
            lost.append(field)
    return lost


def type_code(dtype: DType, version: str) -> int:
    if dtype not in CODES[version]:
        raise UnsupportedError(f"that version lacks the type {dtype}")
    return CODES[version][dtype]


def check_fits(name: str, values: tuple[int, ...], bits: int) -> None:
    for value in values:
        if not -(1 << bits - 1) <= value < 1 << bits - 1:
            raise UnsupportedError(f"{name} holds {value}, but is stored in {bits} bits")


def _fitted(name: str, value: Any, scalar: str) -> tuple[Any, ...]:
    """One number or several, as a file holds them. Only a float32 is ever rounded."""
    code = "<" + SCALARS[scalar]
    numbers = value if isinstance(value, tuple) else np.ravel(np.array(value, object)).tolist()
    fitted = []
    for number in numbers:
        if isinstance(number, float) and number.is_integer() and scalar not in ("float", "double"):
            number = int(number)  # as old versions hold a float's zero point
        try:
            (held,) = struct.unpack(code, struct.pack(code, number))
        except (struct.error, OverflowError):
            held = None
        if held is None or (scalar == "bool" and held != number):
            kind = "" if scalar in ("short", "int") else f", as {np.dtype(code).name}"
            bits = 8 * struct.calcsize(code)
            raise UnsupportedError(f"{name} holds {number}, but is stored in {bits} bits{kind}")
        fitted.append(held)
    return tuple(fitted)


def _goes_without_saying(layout: Layout, name: str, stored: Any) -> bool:
    """Whether to omit a field that its table gained later, since its absence means the same.

    Older readers can then still read the file.
    """
    if name not in layout.added:
        return False
    if isinstance(stored, tuple | str | bytes):
        return not stored
    absent = (layout.absent or {}).get(name, 0)
    return bool(stored == absent) and math.copysign(1, stored) == math.copysign(1, absent)


class AttributeWriter:
    """Writes the attributes of one block's operators."""

    def __init__(
        self,
        draft: BlockBuilder,
        dialect: Dialect,
        constants: Mapping[str, Any],
        region: Callable[[Block], str],
    ) -> None:
        self.draft, self.dialect, self.constants, self.region = draft, dialect, constants, region

    def write(self, operator: Operator, layout: Layout) -> tuple[Document, tuple[str, ...]]:
        """The table, and the inputs that it does not hold."""
        for field in lost_fields(self.draft, operator, layout):
            value = operator.fields[field.name]
            raise UnsupportedError(f"that version lacks the mode {field.name}={value}")
        values, inputs = self._values(operator, layout)
        table = {}
        for slot in layout.slots:
            if slot[0] in values:
                stored = self._stored(operator, *slot, values[slot[0]])
                if stored is not None and not _goes_without_saying(layout, slot[0], stored):
                    table[self.dialect.key(slot)] = stored
        return table, inputs

    def _values(self, operator: Operator, layout: Layout) -> tuple[dict[str, Any], tuple[str, ...]]:
        schema, values, inputs = SCHEMAS[operator.op], dict(operator.fields), []
        held = dict(layout.slots).keys() - layout.operands
        if not held:
            return values, operator.inputs
        for index, name in enumerate(operator.inputs):
            operand = schema.input_at(index)
            if operand.name not in held:
                inputs.append(name)
                continue
            if name not in self.constants:
                raise UnsupportedError(
                    f"that version lacks the mode in which {operand.name} is not a constant"
                )
            array = np.asarray(self.constants[name])
            if operand.unsigned_by and operator.fields[operand.unsigned_by]:
                array = array.view(f"u{array.itemsize}")
            values[operand.name] = array.astype(float if array.dtype.kind in "fV" else np.int64)
        for operand, name in zip(schema.outputs, operator.outputs, strict=False):
            if operand.name in held:
                values[operand.name] = stored_shape(self.draft.tensors[name].shape)
        return values, tuple(inputs)

    def _stored(self, operator: Operator, name: str, encoding: str, value: Any) -> Any:
        """The value as the slot stores it, or None if the slot is to be left out."""
        if encoding.endswith("element"):
            return self._element(operator, name, encoding, np.asarray(value).item())
        stored = self.dialect.slot_type(encoding)
        if stored.strip("[]") in SCALARS and "|" not in encoding:
            numbers = _fitted(name, value, stored.strip("[]"))
            return numbers if stored.startswith("[") else numbers[0]
        if encoding == "dtype":
            return type_code(value, self.dialect.version)
        if encoding == "graph":
            return self.region(value)
        plain: dict[str, type] = {"string": str, "bytes": bytes}
        if encoding in plain:
            return plain[encoding](value)
        picks = {member: bool(index) for index, member in enumerate(encoding.split("|"))}
        codes = picks if "|" in encoding else FORMATS[self.dialect.version].enums.get(encoding, {})
        member = getattr(value, "name", "")
        if member not in codes:
            raise UnsupportedError(f"that version lacks the mode {name}={value}")
        return codes[member]

    def _element(self, operator: Operator, name: str, encoding: str, value: float) -> Any:
        schema = SCHEMAS[operator.op]
        owners: tuple[Field | Operand, ...] = (*schema.attributes, *schema.inputs)
        variable = next(one.variable for one in owners if one.name == name)
        dtype = operand_type(self.draft, operator, variable) or DType.INT32
        held = packing.numpy_type(dtype)
        if packing.is_float(dtype):
            array = rounded(value, held)
            fits = math.isfinite(float(array)) or not math.isfinite(value)
        else:
            fits = isinstance(value, int) and value in packing.integer_range(dtype)
            array = np.array(value if fits else 0, held)
        if not fits:
            raise UnsupportedError(f"{name} is {value}, but is stored as {dtype}")
        if encoding == "int_element":
            return None if packing.is_float(dtype) else int(value)
        if encoding == "fp_element":  # Arm's old readers decode it whatever the type
            return np.float32(array if packing.is_float(dtype) else 0).tobytes()
        return packing.pack(array, dtype, self.dialect.version).tobytes().ljust(8, b"\0")


def stored_shape(shape: tuple[int | None, ...] | None) -> tuple[int, ...]:
    return tuple(-1 if size is None else size for size in shape or ())
