"""Checks one operator, whose sizes may be unknown, against the rules of one or more versions."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from tosa_api._generated.dtypes import KINDS
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api._records import Field
from tosa_api.core.arrays import Value, value_of, vector_of
from tosa_api.core.operation import Operation
from tosa_api.errors import ValidationError
from tosa_api.ir.records import Operator, Shape, Tensor
from tosa_api.ir.versions import standard_first

#: Versions whose rules are tried in turn. None stands for those of eager calls.
Rules = Sequence[str | None]
ANY_RULES = (None, *standard_first(reversed(VERSIONS)))


def is_computed(op: Op) -> bool:
    """Whether the compiled core checks and runs the operator, with no Python hook or body."""
    return SCHEMAS[op].meaning in ("scalar", "kernel")


def is_computable(tensor: Tensor) -> bool:
    return tensor.tosa_dtype in KINDS and not tensor.block_scale


def has_unknown_size(value: object) -> bool:
    return isinstance(value, Value) and (value.shape is None or None in value.shape)


def without_meaning(operator: Operator) -> Field | None:
    """The first attribute with a value that files can hold, but the spec gives no meaning yet."""
    for field in SCHEMAS[operator.op].attributes:
        value = operator.fields[field.name]
        if field.pending and value != field.default:
            return field
        if field.unsupported and getattr(value, "name", None) in field.unsupported:
            return field
    return None


def field_value(field: Field, value: Any) -> Any:
    """Convert an entry of `Operation.attributes` to its form in `Operator.fields`."""
    return field.enum(value) if field.enum else DType(value) if field.kind == "dtype" else value


def literal(tensor: Tensor, values: Any) -> Value:
    """A constant operator's `values`, as kernels hold them."""
    code = tensor.tosa_dtype
    return vector_of(values, code) if code is DType.SHAPE else value_of(values, code)


def check(
    op: Op, inputs: Sequence[object], attributes: tuple[Any, ...], rules: Rules, **options: Any
) -> Operation:
    """Check a call under the first of `rules` that allows it, or raise the first one's error."""
    index = None if rules[0] is None else VERSIONS.index(rules[0])
    try:
        return Operation(DISPATCH[op], inputs, attributes, version=index, **options)
    except ValidationError as error:
        if len(rules) == 1:
            raise
        try:
            return check(op, inputs, attributes, rules[1:], **options)
        except ValidationError:
            raise error from None


def check_recorded(
    operator: Operator,
    inputs: Sequence[Value],
    tensors: Mapping[str, Tensor],
    rules: Rules,
    label: object = None,
    mode: int = 0,
) -> Operation:
    """Check a block's operator on these inputs, against its outputs' declarations."""
    declared = [Value(tensors[name].tosa_dtype, tensors[name].shape) for name in operator.outputs]
    attributes = tuple(operator.fields[field.name] for field in SCHEMAS[operator.op].attributes)
    if declared:
        inputs, _ = with_ends(operator.op, inputs, declared[0].shape)
    return check(operator.op, inputs, attributes, rules, declared=declared, label=label, mode=mode)


def with_ends(op: Op, inputs: Sequence[Any], stated: Shape | None) -> tuple[list[Any], list[int]]:
    """Replace each -1 ("to the end") in a SLICE's size with a number that the core can check.

    A -1 is allowed only on an axis whose size `stated`, the result's shape, leaves unknown. If the
    input's size is unknown too, it becomes 1. Returns the new inputs and the axes that changed.
    """
    if op is not Op.SLICE or len(inputs) != 3 or not isinstance(inputs[0], Value):
        return list(inputs), []
    shape, (start, size) = inputs[0].shape, map(_entries, inputs[1:])
    stated = (None,) * len(shape) if stated is None else stated
    if not len(shape) == len(start) == len(size) == len(stated):
        return list(inputs), []
    axes = [axis for axis, count in enumerate(size) if count == -1 and stated[axis] is None]
    for axis in axes:
        size[axis] = 1 if shape[axis] is None else shape[axis] - start[axis]
    return [*inputs[:2], vector_of(size, DType.SHAPE) if axes else inputs[2]], axes


def _entries(shape: Any) -> list[int]:
    """A shape operand's entries; empty if they are unknown or invalid, which the check reports."""
    if isinstance(shape, Value):
        shape = shape.data if shape.code == DType.SHAPE else None
    try:
        return list(np.ravel(vector_of(shape, DType.SHAPE).data).tolist())  # type: ignore[arg-type]
    except ValidationError:
        return []
