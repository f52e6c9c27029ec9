"""Brings the operators of 0.80 and 0.90 to today's form: operands for attributes, signed types."""

from __future__ import annotations

from typing import Any

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Layout, Operand
from tosa_api.errors import ValidationError
from tosa_api.ir.builder import BlockBuilder, operand_type, rounded
from tosa_api.ir.records import SIGNED, Operator, Tensor
from tosa_api.serial import packing
from tosa_api.serial.tables import Dialect
from tosa_api.serial.unpacking import unpack


def old_element(dtype: DType, stored: dict[str, Any]) -> Any:
    if packing.is_float(dtype):
        return float(rounded(_old_number(dtype, stored), packing.numpy_type(dtype)))
    legal = packing.integer_range(dtype)  # the stored int32 may exceed this range, and is clamped
    return min(max(_old_number(dtype, stored), legal[0]), legal[-1])


def upgraded(
    draft: BlockBuilder,
    operator: Operator,
    layout: Layout,
    slots: dict[str, dict[str, Any]],
    fields: dict[str, Any],
) -> Operator:
    """The operator, with constant inputs for what the old version stored as attributes.

    `slots` has each name's stored values, by their encodings. `fields` is the operator's own dict,
    in which the flags for unsigned operands are set.
    """
    schema = SCHEMAS[operator.op]
    for operands, names in (schema.inputs, operator.inputs), (schema.outputs, operator.outputs):
        for operand, name in zip(operands, names, strict=False):
            if operand.unsigned_by in slots and draft.type_of([name]) in SIGNED:
                fields[operand.unsigned_by] = True
    for operand, name in zip(schema.outputs, operator.outputs, strict=False):
        if operand.name in slots and name in draft.tensors:
            _check_repeated(slots[operand.name]["shape"], draft.tensors[name])
    held = [operand for operand in schema.inputs if operand.name in slots]
    if len(operator.inputs) > len(schema.inputs) - len(held):
        held = [operand for operand in held if operand.name not in layout.operands]
    added = [_operand(draft, operator, operand, slots[operand.name]) for operand in held]
    return operator._replace(inputs=(*operator.inputs, *added))


def _operand(
    draft: BlockBuilder, operator: Operator, operand: Operand, stored: dict[str, Any]
) -> str:
    stem = f"{operator.outputs[0][:100] if operator.outputs else operator.op}/{operand.name}"
    if operand.fixed:
        dtype = operand.fixed[operator.fields[operand.chosen_by] if operand.chosen_by else 0]
    else:
        dtype = operand_type(draft, operator, operand.variable) or DType.INT32
    value = _old_number(dtype, stored)
    values = value if isinstance(value, tuple) else (value,)
    if dtype == DType.SHAPE:
        return draft.shape(stem, values)
    if packing.is_float(dtype):
        return draft.constant(stem, rounded(values, packing.numpy_type(dtype)), dtype)
    dtype = SIGNED.get(dtype, dtype)
    legal = packing.integer_range(dtype)
    unsigned = operand.unsigned_by and operator.fields[operand.unsigned_by]
    end = legal.stop - legal.start if unsigned else legal.stop
    if values and not legal.start <= min(values) <= max(values) < end:
        dtype = DType.INT32  # the value is kept, and the operator's type check refuses it
    array = np.array(values, np.int64).astype(packing.numpy_type(dtype))
    return draft.constant(stem, array, dtype)


def _old_number(dtype: DType, stored: dict[str, Any]) -> Any:
    """A stored value, from the slot for `dtype`: old tables have one for floats, one for others."""
    if "fp_element" in stored and packing.is_float(dtype):
        data = stored["fp_element"]
        return float(unpack(data, DType.FP32, (), "0.80")) if len(data) else 0.0
    return next(value for encoding, value in stored.items() if encoding != "fp_element")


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
            draft.operators[index] = operator._replace(fields={**operator.fields, "values": signed})


def _carries_unsigned(op: Op, dialect: Dialect) -> bool:
    slots = dict(dialect.layouts[op].slots) if op in dialect.layouts else {}
    schema = SCHEMAS[op]
    return schema.meaning == "hook" or any(one.unsigned_by in slots for one in schema.inputs)
