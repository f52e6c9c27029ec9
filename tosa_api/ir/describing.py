"""Tensors and operators in a few words, for tables and drawings. The graph need not be valid."""

from __future__ import annotations

from enum import Enum
from typing import Any

import numpy as np

from tosa_api._generated.enums import Op, RoundingMode
from tosa_api._generated.schema import SCHEMAS
from tosa_api._printable import shortened
from tosa_api.ir.records import Block, Operator, Tensor

#: Attributes and operands that are not shown, since tensors' types or a RESCALE's scale imply them.
IMPLIED = frozenset({"acc_type", "scale32", "per_channel", "shape", "var_shape", "type"})
#: Attributes that give a size for each spatial axis.
WINDOWS = frozenset({"kernel", "stride", "dilation"})
LONGEST_VALUE = 40


def counted(count: int, noun: str) -> str:
    """Such as `1 step` or `1,200 steps`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def type_text(tensor: Tensor | None) -> str:
    """Such as `int8 [?, 32, 32, 3]`."""
    if tensor is None:
        return "undeclared"
    sizes = ["..."] if tensor.shape is None else ["?" if n is None else n for n in tensor.shape]
    return f"{type_name(tensor)} [{', '.join(map(str, sizes))}]"


def type_name(tensor: Tensor) -> str:
    return "u" * tensor.unsigned + tensor.tosa_dtype.name.lower()


def quantization_text(tensor: Tensor | None) -> str:
    """The tensor's scale and zero point; empty if the model states none."""
    if tensor is None or (meaning := tensor.quantization) is None:
        return ""
    scales = np.array(meaning.scale, np.float32)  # which prints the fewest digits that give it back
    if meaning.axis is None:
        return f"scale {scales!s}, zero point {meaning.zero_point}"
    span = f"{scales.min()!s} to {scales.max()!s} along axis {meaning.axis}"
    return f"{scales.size} scales, {span}, zero point {meaning.zero_point}"


def settings(operator: Operator, block: Block) -> list[str]:
    """Its attributes and constant operands, such as `stride 2x2`, without those at defaults."""
    schema = SCHEMAS[operator.op]
    found, told = [], set(IMPLIED)
    if operator.op is Op.RESCALE and (scale := _rescale_factor(operator, block)):
        found.append(f"scale {scale}")
        told |= {"multiplier", "shift"}
    for field in schema.attributes:
        value = operator.fields.get(field.name)
        is_plain = type(value) is tuple or isinstance(value, int | float | str | Enum)
        if field.private or field.name in told or not is_plain:
            continue
        if field.name == "stride" or (value is not False and value != field.default):
            found.append(field.name if value is True else _setting(field.name, value))
    for operand, name in zip(schema.operands(len(operator.inputs)), operator.inputs, strict=False):
        if operand.name in told or name not in block.constants:
            continue
        is_unsigned = bool(operand.unsigned_by and operator.fields.get(operand.unsigned_by))
        value = _small_value(block.literals.get(name), is_unsigned)
        if value is None:
            found.append(f"{operand.name} {type_text(block.tensors.get(name))}")
        elif value != operand.default:
            found.append(_setting(operand.name, value))
    return found


def _setting(name: str, value: object) -> str:
    if isinstance(value, RoundingMode):  # its members' names say what they are
        return value.name
    if isinstance(value, Enum):
        text = value.name
    elif isinstance(value, tuple):
        text = ("x" if name in WINDOWS else ",").join(map(str, value))
    else:
        text = f"{value:.6g}" if isinstance(value, float) else str(value)
    return f"{name} {shortened(text, LONGEST_VALUE)}"


def _small_value(literal: Any, is_unsigned: bool) -> Any:
    """A shape, or a constant's only element; otherwise None."""
    if isinstance(literal, np.ndarray) and literal.size == 1:
        if is_unsigned and literal.dtype.kind == "i":  # graphs store unsigned values as signed
            return literal.item() % 256**literal.itemsize
        return literal.item()
    return literal if type(literal) is tuple else None


def _rescale_factor(operator: Operator, block: Block) -> str | None:
    """multiplier / 2**shift, or its range over the channels."""
    parts = [block.literals.get(name) for name in operator.inputs[1:3]]
    arrays = [one for one in parts if isinstance(one, np.ndarray) and one.dtype.kind == "i"]
    if len(arrays) != 2 or arrays[0].shape != arrays[1].shape or not arrays[0].size:
        return None
    with np.errstate(all="ignore"):  # a shift may be illegal
        factors = arrays[0] * np.exp2(-arrays[1].astype(np.float64))
    least, most = f"{factors.min():.4g}", f"{factors.max():.4g}"
    return least if least == most else f"{least} to {most}"
