"""CONST, CONST_SHAPE, and `int48`, which marks an int64 array as INT48."""

from __future__ import annotations

from typing import Any

from tosa_api._generated.enums import DType, Op
from tosa_api._typing import Array, Integers, TensorLike
from tosa_api.core import arrays, eager
from tosa_api.core.arrays import Value, vector_of
from tosa_api.errors import ValidationError, broken
from tosa_api.hooks import calls


def const(values: TensorLike) -> Array:
    value = calls.argument(Op.CONST, "values", values)
    if value.data is None:
        raise ValidationError(f"CONST: values is {values!r}, which is not constant")
    calls.check_type(Op.CONST, Op.CONST, "output", value.code)
    if 0 in value.shape:
        message = f"values has shape {list(value.shape)}, but every size must be at least 1"
        raise broken(ValidationError, Op.CONST, "empty_tensor", message)
    return _constant(value)


def const_shape(values: Integers) -> Array:
    return _constant(sizes(Op.CONST_SHAPE, "values", values))


def int48(array: TensorLike) -> Array:
    """Mark an int64 array as INT48. The result shares its memory."""
    traced: Any = array
    is_marked = isinstance(traced, Value) and traced.code == DType.INT48
    result: Array = traced if is_marked else arrays.int48(array)
    return result


def sizes(label: object, name: str, values: Integers) -> Value:
    try:
        return vector_of(values, DType.SHAPE)
    except ValidationError as error:
        raise broken(ValidationError, label, "wrong_argument", f"{name} {error}") from None


def _constant(value: Value) -> Array:
    recorder = eager.active_recorder()
    result: Array = recorder.constant(value) if recorder else calls.owned(value)
    return result
