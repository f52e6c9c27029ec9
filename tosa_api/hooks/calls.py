"""What hooks and generated composites share.

A hook is an operator written in Python, in this package. A composite is one whose spec entry has a
body of other operators. A Value is a tensor's type and shape, with its data unless it is being
traced. `label` names the operator in errors.
"""

from __future__ import annotations

import functools
import math
import numbers
import operator
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar, cast

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.core import eager
from tosa_api.core.arrays import Value, held_shape, storage_dtype, to_user, type_code, value_of
from tosa_api.core.operation import Operation, level_limits
from tosa_api.errors import (
    LimitError,
    TosaError,
    UnpredictableError,
    UnsupportedError,
    ValidationError,
    broken,
)
from tosa_api.ir.builder import fitted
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
    """Take plain arrays for the INT48 or MXINT8 tensors, or the shapes, that are expected."""
    return [
        argument(label, "a result", new.data, old.code)
        if new.code in (DType.INT64, DType.INT8) and new.data is not None
        else new
        for new, old in zip(found, expected, strict=False)
    ] + found[len(expected) :]


def byte_size(value: Value) -> int:
    return int(math.prod(held_shape(value.code, value.shape))) * storage_dtype(value.code).itemsize


def owned(value: Value) -> Array:
    """A known value as an array that its receiver may keep and change."""
    assert value.data is not None
    return to_user(np.array(value.data), value.code, value.shape)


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
    Operation(DISPATCH[op], _spread(op, inputs), attributes)


def kept(op: Op, inputs: tuple[Any, ...], attributes: tuple[Any, ...]) -> list[Array] | None:
    """The results of a composite that files can hold, if a trace records it as one operator."""
    recorder = eager.active_recorder()
    if recorder is None:
        return None
    return cast("list[Array] | None", recorder.composite(op, _spread(op, inputs), attributes))


def _spread(op: Op, inputs: tuple[Any, ...]) -> tuple[Any, ...]:
    last = SCHEMAS[op].inputs[-1]
    return (*inputs[:-1], *arguments(op, last.name, inputs[-1])) if last.is_list else inputs


def meaningless(label: object, name: str, value: object) -> UnsupportedError:
    """The error for a field or enum member that files can hold but the spec does not define yet."""
    return UnsupportedError(f"{label} cannot be run: the spec gives {name}={value} no meaning yet")


class Body:
    """One call of a composite: what its generated code needs beside Python's own operations.

    Like that code, its methods raise built-in exceptions, which `composite` turns into TosaErrors.
    """

    #: An attribute must not be able to make arithmetic take minutes, or all the memory.
    MOST_BITS, MOST_ENTRIES = 1 << 16, 1 << 24

    def __init__(self, op: Op) -> None:
        self.op = op
        self.attributes: dict[str, object] = {}

    def attribute(self, name: str, value: Any) -> Any:
        """Check an attribute and normalise it, so that comparisons ignore how it was passed."""
        field = next(one for one in SCHEMAS[self.op].attributes if one.name == name)
        if isinstance(value, np.generic | np.ndarray):
            value = value.tolist()
        if value is None and field.kind in ("bool", "dtype"):
            return None
        if field.enum:
            members = field.enum.__members__
            stated = value.name if isinstance(value, field.enum) else value
            if not isinstance(stated, str) or stated.upper() not in members:
                raise ValueError(f"{name} must be one of {', '.join(members)}, got {value!r}")
            value = stated.upper()
            if value in field.unsupported:
                raise meaningless("its body", name, value)
        elif field.kind == "dtype":
            try:
                dtype = DType(type_code(value))
            except ValidationError as error:
                raise ValueError(f"{name} {error}") from None
            # A name stays a name: operators may read "int64" as INT48, but never DType.INT64.
            value = dtype if isinstance(value, int) else dtype.name.lower()
        elif field.kind == "bool" and value not in (False, True):
            raise ValueError(f"{name} must be True or False, got {value!r}")
        elif isinstance(value, str):
            raise ValueError(f"{name} must be made of numbers, got {value!r}")
        elif isinstance(value, list | tuple | range):
            value = tuple(one.item() if isinstance(one, np.generic) else one for one in value)
        if field.width:
            value = fitted(field, value)
        self.attributes[name] = value
        return value

    def known(self, value: Any) -> Any:
        """Check that a condition's value is known. DTypes become names, as a body spells them."""
        if isinstance(value, tuple):
            return tuple(self.known(one) for one in value)
        if value is None:
            raise ValueError("a condition reads a size that is unknown, or an attribute left out")
        if not isinstance(value, numbers.Real | str):
            raise TypeError(f"a condition needs a plain value, got {type(value).__name__}")
        return value.name.lower() if isinstance(value, DType) else value

    def each(self, values: Any) -> Sequence[Any]:
        if not isinstance(values, list | tuple):
            raise TypeError(f"expected a list, got {type(values).__name__}")
        return values

    def count(self, *bounds: int) -> tuple[int, ...]:
        values = range(*bounds)
        self._limit("entries", len(values), self.MOST_ENTRIES)
        return tuple(values)

    def product(self, values: Sequence[Any]) -> Any:
        return functools.reduce(self.times, values, 1)

    def times(self, a: Any, b: Any) -> Any:
        for sequence, count in ((a, b), (b, a)):
            if isinstance(sequence, tuple | str):
                self._limit("entries", len(sequence) * operator.index(count), self.MOST_ENTRIES)
        return a * b

    def power(self, base: Any, exponent: Any) -> Any:
        if isinstance(base, int) and isinstance(exponent, int):
            self._limit("bits", max(abs(base).bit_length() - 1, 0) * exponent, self.MOST_BITS)
        if isinstance(result := base**exponent, complex):
            raise ValueError(f"{base} has no real power {exponent}")
        return result

    def shift(self, value: Any, count: Any) -> Any:
        self._limit("bits", count, self.MOST_BITS)
        return value << count

    def output(self, tensor: Any, inputs: tuple[Any, ...]) -> Array:
        """A body's result, copied if it is one of the inputs, since the caller may change it."""
        listed = [one for given in inputs if isinstance(given, list | tuple) for one in given]
        if not eager.active_recorder() and any(tensor is one for one in (*inputs, *listed)):
            return owned(argument("the result", "an input", tensor))
        return cast(Array, tensor)

    def _limit(self, unit: str, needed: int, most: int) -> None:
        if needed > most:
            raise MemoryError(f"a plain value would have more than {most} {unit}")

    def failure(self, kind: type[TosaError], error: Exception) -> TosaError:
        try:
            given = ", ".join(f"{name}={value}" for name, value in self.attributes.items())
        except ValueError:  # Python refuses to print an integer of thousands of digits
            given = ""
        subject = f"its body, with {given[:200]}," if given else "its body"
        reason = error.args[-1] if error.args else "out of memory"
        return broken(kind, self.op, "body", f"{subject} cannot be computed: {reason}")


@contextmanager
def composite(op: Op) -> Iterator[Body]:
    """Name the composite in its operators' errors, and make TosaErrors of its arithmetic's."""
    body = Body(op)
    try:
        yield body
    except TosaError as error:
        raise broken(type(error), op, error.rule or "", f"in {error}") from None
    except MemoryError as error:
        raise body.failure(LimitError, error) from None
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        raise body.failure(ValidationError, error) from None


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
