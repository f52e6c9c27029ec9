"""What hooks and generated composites share."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.core import eager
from tosa_api.core.arrays import Value, storage_dtype, to_user, value_of
from tosa_api.core.operation import Operation, level_limits
from tosa_api.errors import TosaError, UnpredictableError, ValidationError, broken
from tosa_api.ir.rows import required_row

Result = TypeVar("Result")


def argument(label: object, name: str, tensor: object, wanted: int = 0) -> Value:
    try:
        value = value_of(tensor, wanted)
    except TosaError as error:
        raise broken(type(error), label, "wrong_argument", f"{name} {error}") from None
    if value.data is None and not eager.active_recorder():
        raise ValidationError(f"{label}: {tensor!r} is used after its trace ended")
    if value.code == DType.FP64:
        advice = "TOSA has no float64, so use astype(np.float32)"
        raise broken(ValidationError, label, "wrong_type", f"{name} is fp64; {advice}")
    return value


def arguments(label: object, name: str, tensors: object) -> list[Value]:
    if not isinstance(tensors, list | tuple):
        raise ValidationError(f"{label}: {name} must be a list, got {type(tensors).__name__}")
    return [argument(label, f"{name}[{index}]", one) for index, one in enumerate(tensors)]


def results(label: object, name: str, returned: object) -> list[Value]:
    """What a user's function gave: one tensor, or a sequence of them."""
    listed = returned if isinstance(returned, list | tuple) else [returned]
    return arguments(label, f"the result of {name}", listed)


def like(label: object, found: list[Value], expected: Sequence[Value]) -> list[Value]:
    """Take plain int64 arrays for the INT48 tensors or shapes that are expected."""
    return [
        argument(label, "a result", new.data, old.code) if new.code == DType.INT64 else new
        for new, old in zip(found, expected, strict=False)
    ] + found[len(expected) :]


def byte_size(value: Value) -> int:
    return int(math.prod(value.shape)) * storage_dtype(value.code).itemsize


def owned(value: Value) -> Array:
    """A known value as an array that its receiver may keep and change."""
    assert value.data is not None
    return to_user(np.array(value.data), value.code)


def describe(values: Sequence[Value]) -> str:
    shapes = ["of any shape" if one.shape is None else list(one.shape) for one in values]
    described = (f"{DType(v.code).name.lower()} {s}" for v, s in zip(values, shapes, strict=True))
    return ", ".join(described) or "nothing"


def agree(found: Sequence[Value], declared: Sequence[Value]) -> bool:
    """Whether types and shapes are equal, as far as both are known."""
    return len(found) == len(declared) and all(
        a.code == b.code and shapes_agree(a.shape, b.shape)
        for a, b in zip(found, declared, strict=True)
    )


def shapes_agree(a: Sequence[int | None] | None, b: Sequence[int | None] | None) -> bool:
    if a is None or b is None or a == b:
        return True
    return len(a) == len(b) and all(x == y or None in (x, y) for x, y in zip(a, b, strict=True))


def check_type(op: Op, label: object, name: str, code: int) -> None:
    """For an operator with one type variable, which its operand or attribute `name` has."""
    required_row(label, op, ((name, DType(code)),), None)


def check_not_empty(label: object, values: Sequence[Value]) -> None:
    for value in values:
        if value.code != DType.SHAPE and any(n is not None and n < 1 for n in value.shape or ()):
            message = f"a tensor has shape {list(value.shape)}, but every size must be at least 1"
            raise broken(ValidationError, label, "empty_tensor", message)


def check_shape_values(label: object, values: Sequence[Value], level: str | None) -> None:
    """A shape's entries are of type tensor_size_t, whose width the level sets."""
    bits = level_limits(level)["MAX_LOG2_SIZE"]
    for value in values:
        for size in (
            value.data.ravel().tolist()
            if value.code == DType.SHAPE and value.data is not None
            else ()
        ):
            if not -(1 << bits) <= size < 1 << bits:
                message = f"a shape holds {size}, beyond the level's MAX_LOG2_SIZE of {bits} bits"
                raise broken(UnpredictableError, label, "MAX_LOG2_SIZE", message)


def check_level(
    op: Op, label: object, inputs: Sequence[Value], outputs: Sequence[Value], level: str | None
) -> None:
    """The limits that hold for every operator. check_node applies them to those in the core."""
    limits = level_limits(level)
    typed = [one for one in (*inputs, *outputs) if one.code and one.shape]
    found = {"MAX_RANK": max((len(one.shape) for one in typed), default=0)}
    if level:
        sized = [byte_size(one) for one in typed if all(n and n > 0 for n in one.shape)]
        found["MAX_TENSOR_LIST_SIZE"] = max(len(inputs) - len(SCHEMAS[op].inputs) + 1, len(outputs))
        found["MAX_LOG2_SIZE"] = max(sized, default=0).bit_length()
    for limit, needed in found.items():
        if needed > limits[limit]:
            kind = ValidationError if limit == "MAX_RANK" else UnpredictableError
            message = f"needs a {limit} of {needed}, above the level's {limits[limit]}"
            raise broken(kind, label, limit, message)


def check(op: Op, inputs: tuple[Any, ...], attributes: tuple[Any, ...]) -> None:
    """Apply a composite's own type rows and rules."""
    if SCHEMAS[op].inputs[-1].is_list:
        inputs = (*inputs[:-1], *arguments(op, SCHEMAS[op].inputs[-1].name, inputs[-1]))
    Operation(DISPATCH[op], inputs, attributes)


@contextmanager
def composite(op: Op) -> Iterator[None]:
    """Name the composite in the errors of the operators that it is made of."""
    try:
        yield
    except TosaError as error:
        raise broken(type(error), op, error.rule or "", f"in {error}") from None


def deliver(op: Op, result: Result, out: Any) -> Result:
    if out is None:
        return result
    delivered: Result = eager.deliver(
        op.name, list(result) if isinstance(result, tuple) else [result], out
    )
    return delivered


def shape_of(tensor: object) -> tuple[int, ...]:
    return tuple(argument("shape", "the tensor", tensor).shape)


def dtype_of(tensor: object) -> DType:
    return DType(argument("dtype", "the tensor", tensor).code)
