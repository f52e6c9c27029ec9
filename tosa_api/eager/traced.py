"""What stands for a tensor while a function is traced."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn, SupportsIndex

import numpy as np

from tosa_api import limits
from tosa_api._generated.dtypes import KINDS
from tosa_api._generated.enums import DType
from tosa_api._typing import Array, DTypeLike
from tosa_api.core.arrays import Value, type_code
from tosa_api.errors import ValidationError
from tosa_api.hooks import calls
from tosa_api.ir.records import Operator, Shape, Tensor

if TYPE_CHECKING:
    from tosa_api.eager.trace import Recorder


class Traced(Value):
    """What operators give while a function is traced: a type and a shape, but no values."""

    def __init__(self, recorder: Recorder, name: str, value: Value) -> None:
        super().__init__(value.code, value.shape, value.data)
        self.recorder, self.name = recorder, name

    @property
    def dtype(self) -> np.dtype[Any]:
        return Tensor(self.name, self.shape, DType(self.code)).dtype

    @property
    def ndim(self) -> int:
        if self.shape is None:
            raise ValidationError(f"{self!r} has an unknown rank; use with_shapes first")
        return len(self.shape)

    @property
    def size(self) -> int:
        if self.shape is None or None in self.shape:
            raise ValidationError(f"{self!r} has an unknown size, so its elements have no count")
        return int(math.prod(self.shape))

    @property
    def producer(self) -> Operator | None:
        """The operator that writes it; None for an input of the graph or the region."""
        return self.recorder.producers.get(self.name)

    @property
    def operands(self) -> list[Traced]:
        """The traced inputs of its producer."""
        return self.recorder.operands(self.producer) if self.producer else []

    @property
    def constant(self) -> Array | None:
        """Its values, read-only, if they follow from constants alone."""
        values = self.recorder.values_of(self.name)
        return values.view(self.dtype) if isinstance(values, np.ndarray) else values

    def __repr__(self) -> str:
        return f"<traced {calls.describe([self])}>"

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise ValidationError(
            f"{self!r} has no values, so it cannot be used as a number or an array; compute with "
            "tosa_api's operators, and decide with cond_if, while_loop or select"
        )

    __array__ = __array_ufunc__ = __array_function__ = __getitem__ = __iter__ = _refuse
    __bool__ = __int__ = __float__ = __index__ = __neg__ = __abs__ = item = tolist = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __matmul__ = __pow__ = _refuse
    __truediv__ = __rtruediv__ = __floordiv__ = __mod__ = __lshift__ = __rshift__ = _refuse
    __lt__ = __le__ = __gt__ = __ge__ = __eq__ = __ne__ = __and__ = __or__ = astype = _refuse
    __rfloordiv__ = __rmod__ = __rpow__ = __rmatmul__ = __pos__ = __round__ = _refuse
    __invert__ = __xor__ = __rxor__ = __rand__ = __ror__ = __rlshift__ = __rrshift__ = _refuse
    __setitem__ = reshape = transpose = flatten = view = copy = sum = min = max = mean = _refuse
    __hash__ = object.__hash__


@dataclass(frozen=True)
class Placeholder:
    """An input of `trace` that has only a shape and a type."""

    shape: Shape
    tosa_dtype: DType


def placeholder(shape: Sequence[SupportsIndex | None], dtype: DTypeLike) -> Placeholder:
    """An input for `trace`, in place of an array. An unknown size is None."""
    sizes, stated = stated_shape("placeholder", shape), stated_type("placeholder", dtype)
    if any(size is not None and not 1 <= size < 1 << 63 for size in sizes):
        raise ValidationError(
            f"placeholder: shape is {list(sizes)}, but every size must be at least 1 and fit "
            "int64, or be None if it is unknown"
        )
    limits.RANK.check(len(sizes), "the placeholder")
    if stated not in KINDS or stated in (DType.FP64, DType.SHAPE):
        raise ValidationError(f"placeholder: dtype is {stated}, which no traced input can be")
    return Placeholder(sizes, stated)


def stated_shape(label: str, shape: Any) -> Shape:
    try:
        if not isinstance(shape, list | tuple | range | np.ndarray):
            raise TypeError
        return tuple(None if size is None else operator.index(size) for size in shape)
    except TypeError:
        raise ValidationError(
            f"{label}: shape must be a sequence of whole numbers or None, got {shape!r}"
        ) from None


def stated_type(label: str, dtype: DTypeLike) -> DType:
    try:
        return DType(type_code(dtype))
    except ValidationError as error:
        raise ValidationError(f"{label}: dtype {error}") from None
