"""The one way to make a block: readers, the tracer and the rewriter all add operators here."""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable, Mapping
from typing import Any, cast

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Field, Layout
from tosa_api._typing import Array
from tosa_api.ir.records import Block, Operator, Shape, Tensor


class BlockBuilder:
    def __init__(self, tensors: Mapping[str, Tensor], taken: Iterable[str] = ()) -> None:
        """`taken` has the names that are used, or reserved, but not declared."""
        self.tensors = dict(tensors)
        self.operators: list[Operator] = []
        #: The location that operators get as they are added.
        self.location: str | None = None
        self._taken = set(taken)
        self._last: dict[str, int] = {}

    def fresh(self, stem: str) -> str:
        """A name that nothing else has."""
        name = stem = stem[:200]
        while name in self.tensors or name in self._taken:
            self._last[stem] = self._last.get(stem, 0) + 1
            name = f"{stem}_{self._last[stem]}"
        self._taken.add(name)
        return name

    def declare(self, stem: str, shape: Shape | None, dtype: DType) -> str:
        name = self.fresh(stem)
        self.tensors[name] = Tensor(name, shape, dtype)
        return name

    def like(self, other: str) -> str:
        """A new tensor with another's shape and type."""
        name = self.fresh(other)
        self.tensors[name] = self.tensors[other]._replace(name=name, quantization=None)
        return name

    def add(self, op: Op, inputs: Iterable[str], outputs: Iterable[str], **fields: Any) -> None:
        fields = default_fields(op) | fields
        self.operators.append(Operator(op, tuple(inputs), tuple(outputs), fields, self.location))

    def constant(self, stem: str, values: Array, dtype: DType) -> str:
        name = self.declare(stem, values.shape, dtype)
        values.flags.writeable = False
        self.add(Op.CONST, [], [name], values=values)
        return name

    def shape(self, stem: str, values: Iterable[int]) -> str:
        values = tuple(values)
        name = self.declare(stem, (len(values),), DType.SHAPE)
        self.add(Op.CONST_SHAPE, [], [name], values=values)
        return name

    def block(self, name: str, inputs: Iterable[str], outputs: Iterable[str]) -> Block:
        return Block(name, tuple(inputs), tuple(outputs), self.tensors, tuple(self.operators))

    def type_of(self, names: Iterable[str]) -> DType | None:
        """The type of the first of these that is declared."""
        return next((self.tensors[name].tosa_dtype for name in names if name in self.tensors), None)


def default_fields(op: Op) -> dict[str, Any]:
    return {field.name: field.default for field in SCHEMAS[op].attributes}


def operand_type(draft: BlockBuilder, operator: Operator, variable: str | None) -> DType | None:
    """The type that an operator's tensors bind to one of its type variables, such as `T`."""
    schema = SCHEMAS[operator.op]
    inputs = zip(schema.inputs, operator.inputs, strict=False)
    outputs = zip(schema.outputs, operator.outputs, strict=False)
    return draft.type_of(name for one, name in (*inputs, *outputs) if one.variable == variable)


def implied_value(draft: BlockBuilder, operator: Operator, field: Field, layout: Layout) -> Any:
    """What a file means for an attribute that its layout has no slot for."""
    if not layout.fixed or field.name not in layout.fixed:
        return field.default
    value = layout.fixed[field.name]
    if field.kind == "dtype":
        return draft.type_of(operator.outputs) if value == "output" else DType[value.upper()]
    if field.enum:
        return field.enum[value]
    return tuple(value) if field.kind in ("ints", "floats") else value


def fitted(field: Field, value: Any) -> Any:
    """Convert a value to the attribute's `width`. Raises ValueError or TypeError if it cannot."""
    if field.kind in ("ints", "floats"):
        return tuple([_fitted_number(field, one) for one in value])
    return _fitted_number(field, value)


def _fitted_number(field: Field, number: Any) -> int | float:
    assert field.width
    held = np.dtype(field.width)
    number = number.item() if isinstance(number, np.generic) else number
    if not isinstance(number, int | float) or (held.kind != "f" and isinstance(number, float)):
        raise TypeError(f"{field.name} takes {field.width} values, got {number!r}")
    if held.kind == "f":
        is_special = isinstance(number, float) and not math.isfinite(number)
        fits = is_special or (
            abs(number) <= sys.float_info.max and np.isfinite(rounded(number, held))
        )
    elif held.kind == "b":
        fits = number in (0, 1)
    else:
        fits = np.iinfo(held).min <= number <= np.iinfo(held).max
    if not fits:
        raise ValueError(f"{field.name} {number} does not fit {field.width}")
    return cast(float, (rounded(number, held) if held.kind == "f" else held.type(number)).item())


def rounded(values: Any, held: np.dtype[Any]) -> Array:
    """Numbers in a floating-point type; those beyond its range become infinite."""
    with np.errstate(over="ignore", invalid="ignore"):
        return np.array(values, np.float64).astype(held)
