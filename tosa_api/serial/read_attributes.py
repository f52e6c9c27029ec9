"""Turns a stored attribute table into an operator's fields, and old ones into operands too."""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from typing import Any

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Field, Layout, Operand
from tosa_api.errors import FormatError, ValidationError
from tosa_api.ir.builder import BlockBuilder, implied_value, operand_type, rounded
from tosa_api.ir.records import SIGNED, Block, Operator, Tensor
from tosa_api.serial import packing
from tosa_api.serial.flat import Budget
from tosa_api.serial.tables import Dialect, Document

#: What a slot that the file leaves out holds, where that is not 0.
_ABSENT: dict[str, Any] = {"bool": False, "float": 0.0, "string": "", "graph": ""}
_ABSENT |= dict.fromkeys(("ints", "shorts", "shape"), ())
_ABSENT |= dict.fromkeys(("bytes", "element", "fp_element"), b"")


class AttributeReader:
    """Reads the attributes of one block's operators."""

    def __init__(
        self, draft: BlockBuilder, dialect: Dialect, budget: Budget, region: Callable[[str], Block]
    ) -> None:
        self.draft, self.dialect, self.budget, self.region = draft, dialect, budget, region

    def read(self, operator: Operator, layout: Layout, stored: Document) -> Operator:
        """`operator` with its fields, and with the operands that its attributes held."""
        schema = SCHEMAS[operator.op]
        slots = self._slots(operator, layout, stored)
        fields = {}
        for field in schema.attributes:
            if field.name in slots:
                fields[field.name] = self._field(operator, field, slots[field.name])
            else:
                fields[field.name] = implied_value(self.draft, operator, field, layout)
        operator = operator._replace(fields=fields)
        return self._upgraded(operator, layout, slots, fields) if self.dialect.old else operator

    def _slots(
        self, operator: Operator, layout: Layout, stored: Document
    ) -> dict[str, dict[str, Any]]:
        """Each name's stored values, by their encodings."""
        slots: dict[str, dict[str, Any]] = {}
        tag = stored.get("attribute_type", 0)
        table = stored.get("attribute") if tag == layout.tag else None
        if table is None and layout.slots:
            needed = any(field.required for field in SCHEMAS[operator.op].attributes)
            if needed or tag not in (0, layout.tag):
                raise FormatError(f"it lacks its {layout.table}")
        table = table or {}
        for slot in self.dialect.attributes[layout.tag].slots:
            key = self.dialect.key(slot)
            if slot in layout.slots or (key in table and not self.dialect.old):
                absent = (layout.absent or {}).get(slot[0], _ABSENT.get(slot[1], 0))
                slots.setdefault(slot[0], {})[slot[1]] = table.get(key, absent)
        return slots

    def _field(self, operator: Operator, field: Field, stored: dict[str, Any]) -> Any:
        if field.kind == "element":
            return self._element(operand_type(self.draft, operator, field.variable), stored)
        ((encoding, value),) = stored.items()
        if field.pending and not value and (field.enum or encoding == "dtype"):
            codes = self.dialect.enums.get(encoding, {})
            if 0 not in codes.values():  # it is not set
                return field.default
        if field.enum:
            if not value and field.only_for:  # exporters leave a mode unset where it has no effect
                dtype = self.draft.type_of(operator.inputs)
                if dtype not in field.only_for:
                    return field.default
            return self._member(field.enum, encoding, value)
        if encoding == "dtype":
            return self.dialect.dtypes.get(value) or _unknown(DType, value)
        if encoding == "graph":
            return self.region(value)
        if encoding == "bytes":
            self.budget.spend(len(value))
            return bytes(value)
        return value

    def _member(self, enum: type[IntEnum], encoding: str, value: int) -> int:
        if "|" in encoding:
            return enum[encoding.split("|")[value]]
        for name, code in self.dialect.enums.get(encoding, {}).items():
            if code == value and name in enum.__members__:
                return enum[name]
        return _unknown(enum, value)

    def _element(self, dtype: DType | None, stored: dict[str, Any]) -> Any:
        if dtype is None:  # the operator has no tensors, which is its fault
            return 0
        if "element" in stored:
            value = packing.unpack(stored["element"], dtype, (), self.dialect.version)
            return float(value) if packing.is_float(dtype) else int(value)
        if packing.is_float(dtype):
            return float(rounded(_old_number(dtype, stored), packing.numpy_type(dtype)))
        legal = packing.integer_range(dtype)  # an int32 bound beyond it limits nothing
        return min(max(_old_number(dtype, stored), legal[0]), legal[-1])

    def _upgraded(
        self,
        operator: Operator,
        layout: Layout,
        slots: dict[str, dict[str, Any]],
        fields: dict[str, Any],
    ) -> Operator:
        schema = SCHEMAS[operator.op]
        for operands, names in (schema.inputs, operator.inputs), (schema.outputs, operator.outputs):
            for operand, name in zip(operands, names, strict=False):
                if operand.unsigned_by in slots and self.draft.type_of([name]) in SIGNED:
                    fields[operand.unsigned_by] = True
        for operand, name in zip(schema.outputs, operator.outputs, strict=False):
            if operand.name in slots and name in self.draft.tensors:
                _check_repeated(slots[operand.name]["shape"], self.draft.tensors[name])
        held = [operand for operand in schema.inputs if operand.name in slots]
        if len(operator.inputs) > len(schema.inputs) - len(held):
            held = [operand for operand in held if operand.name not in layout.operands]
        added = [self._operand(operator, operand, slots[operand.name]) for operand in held]
        return operator._replace(inputs=(*operator.inputs, *added))

    def _operand(self, operator: Operator, operand: Operand, stored: dict[str, Any]) -> str:
        stem = f"{operator.outputs[0][:100] if operator.outputs else operator.op}/{operand.name}"
        if operand.fixed:
            dtype = operand.fixed[operator.fields[operand.chosen_by] if operand.chosen_by else 0]
        else:
            dtype = operand_type(self.draft, operator, operand.variable) or DType.INT32
        value = _old_number(dtype, stored)
        values = value if isinstance(value, tuple) else (value,)
        if dtype == DType.SHAPE:
            return self.draft.shape(stem, values)
        if packing.is_float(dtype):
            return self.draft.constant(stem, rounded(values, packing.numpy_type(dtype)), dtype)
        dtype = SIGNED.get(dtype, dtype)
        legal = packing.integer_range(dtype)
        unsigned = operand.unsigned_by and operator.fields[operand.unsigned_by]
        end = legal.stop - legal.start if unsigned else legal.stop
        if values and not legal.start <= min(values) <= max(values) < end:
            dtype = DType.INT32  # the value is kept, and the operator's type check refuses it
        array = np.array(values, np.int64).astype(packing.numpy_type(dtype))
        return self.draft.constant(stem, array, dtype)


def _old_number(dtype: DType, stored: dict[str, Any]) -> Any:
    """Old tables have one slot for integers and another for floats."""
    if "fp_element" in stored and packing.is_float(dtype):
        data = stored["fp_element"]
        return float(packing.unpack(data, DType.FP32, (), "0.80")) if len(data) else 0.0
    return next(value for encoding, value in stored.items() if encoding != "fp_element")


def _unknown(enum: type[IntEnum], code: int) -> int:
    """A code with no meaning, as an int that no member equals."""
    return -code if code in list(enum) else code


def _check_repeated(sizes: tuple[int, ...], tensor: Tensor) -> None:
    if not sizes or tensor.shape is None:
        return
    pairs = zip(sizes, tensor.shape, strict=False)
    if len(sizes) != len(tensor.shape) or any(b and a not in (b, -1) for a, b in pairs):
        raise ValidationError(
            f"output_shape is {list(sizes[:8])}, but the output has shape {list(tensor.shape)}"
        )


def make_signed(draft: BlockBuilder, dialect: Dialect) -> None:
    """Give unsigned tensors the signed type, unless an operator without a flag computes on them.

    Those keep their type, for the operator's type check to refuse.
    """
    unsigned = {name for name, tensor in draft.tensors.items() if tensor.tosa_dtype in SIGNED}
    if not unsigned:
        return
    for operator in draft.operators:
        if not _carries_unsigned(operator.op, dialect):
            unsigned.difference_update(operator.inputs, operator.outputs)
    for name in unsigned:
        tensor = draft.tensors[name]
        draft.tensors[name] = tensor._replace(tosa_dtype=SIGNED[tensor.tosa_dtype])
    for index, operator in enumerate(draft.operators):
        values = operator.fields.get("values")
        if isinstance(values, np.ndarray) and unsigned.intersection(operator.outputs):
            signed = values.view(f"i{values.itemsize}")
            draft.operators[index] = operator._replace(fields={"values": signed})


def _carries_unsigned(op: Op, dialect: Dialect) -> bool:
    slots = dict(dialect.layouts[op].slots) if op in dialect.layouts else {}
    schema = SCHEMAS[op]
    return schema.meaning == "hook" or any(one.unsigned_by in slots for one in schema.inputs)
