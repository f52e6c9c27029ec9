"""Draws random arguments for an operator: by its spec entry's `draw`, or else by their kinds."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from tosa_api._formulas import Argument
from tosa_api._generated.dtypes import BLOCK_VALUES, FLOATS, PACKED, RANGES
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.formulas import FORMULAS
from tosa_api._generated.schema import SCHEMAS
from tosa_api._generated.wire import FORMATS
from tosa_api._records import Field, Operand
from tosa_api._typing import Array
from tosa_api.core.arrays import Value, storage_dtype
from tosa_api.core.packed import BLOCK_SIZE
from tosa_api.ir.records import UNSIGNED
from tosa_api.ir.rows import type_of, type_rows
from tosa_api.suites.calls import Use
from tosa_api.suites.chance import Chance
from tosa_api.suites.data import Span, span_of
from tosa_api.suites.target import Target

#: The value of each of an entry's type variables.
Row = Mapping[str, Any]


def rows_of(op: Op, target: Target) -> list[Row]:
    """The combinations of types in which to test the operator on this target.

    A composite that states no type rows gets every combination. The operators of its body later
    refuse the invalid ones.
    """
    schema = SCHEMAS[op]
    arguments: list[Operand | Field] = [*schema.inputs, *schema.outputs, *schema.attributes]
    if type_rows(op):
        rows = (
            tuple(
                (one.variable, row.types[one.name])
                for one in arguments
                if one.variable and one.name in row.types
            )
            for row in target.rows(op)
        )
        return [_first_of_each(row) for row in dict.fromkeys(rows)]
    free = dict.fromkeys(
        one.variable for one in arguments if one.variable and one not in schema.outputs
    )
    choices = itertools.product(target.types, repeat=len(free))
    return [dict(zip(free, types, strict=True)) for types in choices]


def _first_of_each(pairs: Iterable[tuple[str, Any]]) -> Row:
    """The first type that is given for each type variable.

    A block-scaled operand's zero point shares that operand's variable, but has another type.
    """
    row: dict[str, Any] = {}
    for variable, value in pairs:
        row.setdefault(variable, value)
    return row


def has_blocks(row: Row) -> bool:
    return any(one in BLOCK_VALUES for one in _types(row))


def _types(row: Row) -> list[DType]:
    return [one for one in row.values() if isinstance(one, DType)]


def _whole_blocks(drawn: Any) -> Any:
    """A size, a shape or several shapes, with a last size of whole blocks."""
    if isinstance(drawn, int):
        return BLOCK_SIZE * (drawn if drawn < 4 else -(-drawn // BLOCK_SIZE))
    if isinstance(drawn[0], list):
        return list(map(_whole_blocks, drawn))
    return [*drawn[:-1], _whole_blocks(drawn[-1])]


class Draw(dict[str, Any]):
    """The value of each name in a spec entry's expressions, drawn when it is first asked for."""

    def __init__(
        self, op: Op, row: Row, target: Target, chance: Chance, given: Mapping[str, Any] = {}
    ) -> None:
        super().__init__({**row, **given})
        self.op, self.target, self.chance = op, target, chance
        self.schema, self.formulas = SCHEMAS[op], FORMULAS[op]
        self._values: dict[str, Array] = {}
        #: Where a type is packed, the name that decides the first input's last size.
        self._in_blocks = None if PACKED.isdisjoint(_types(row)) else self._last_size()

    def __missing__(self, name: str) -> Any:
        found = self._drawn(name)
        return self.setdefault(name, _whole_blocks(found) if name == self._in_blocks else found)

    def _last_size(self) -> str:
        named = {axis: name for name, (at, axis) in self.formulas.dimensions.items() if at == 0}
        return named[max(named)] if named else f"{self.schema.inputs[0].name}.shape"

    def _drawn(self, name: str) -> Any:
        if operand := next((one for one in self.schema.inputs if one.name == name), None):
            return self._argument(operand)
        if field := next((one for one in self.schema.attributes if one.name == name), None):
            return self._attribute(field)
        if name in self.formulas.draws:
            return self._hint(name)
        if name in self.formulas.lets:
            return self.formulas.lets[name](self)
        if name.endswith(".shape"):
            return self._shape(
                next(one for one in self.schema.inputs if f"{one.name}.shape" == name)
            )
        return self.chance.any_shape() if name == "*" else self.chance.extent()

    def _hint(self, name: str) -> Any:
        key = f"hint {name}"
        if key not in self:
            self[key] = self.formulas.draws[name](self, self.chance)
        return self[key]

    def type_of(self, operand: Operand) -> DType:
        if operand.variable:
            return type_of(operand, DType(self[operand.variable]))
        return operand.fixed[bool(self[operand.chosen_by]) if operand.chosen_by else -1]

    def _argument(self, operand: Operand) -> Argument | list[Argument]:
        shapes = self[f"{operand.name}.shape"]
        found = []
        for index, shape in enumerate(shapes if operand.is_list else [shapes]):
            values = functools.partial(self._values_of, operand, index, tuple(shape))
            found.append(Argument(operand.name, tuple(shape), values))
        return found if operand.is_list else found[0]

    def _shape(self, operand: Operand) -> Any:
        """The name "*" stands for the shape that operands share if nothing else is known."""
        name, chance = operand.name, self.chance
        if name in self.formulas.shapes:
            return self.formulas.shapes[name](self)
        if name in self.formulas.draws:
            return [np.size(self._hint(name))]
        is_vector = operand.const or self.type_of(operand) is DType.SHAPE
        if operand.is_list:
            return [
                [chance.between(1, 4)] if is_vector else self["*"]
                for _ in range(chance.between(1, 3))
            ]
        if is_vector:
            return [chance.one_of(len(self["*"]), chance.between(1, 4))]
        if self.schema.inputs.index(operand) < self.formulas.streams > 1:
            share = chance.one_of(0, 0, 1, 2)  # of its axes that are broadcast, in halves
            return [1 if chance.between(0, 1) < share else size for size in self["*"]]
        return self["*"]

    def _values_of(self, operand: Operand, index: int, shape: tuple[int, ...]) -> Array:
        key, dtype, chance = f"{operand.name} {index}", self.type_of(operand), self.chance
        if key not in self._values:
            if operand.name in self.formulas.draws:
                values = self._hint(operand.name)
            elif operand.name in self.formulas.parts or operand.default is not None:
                values = self._vector(operand.default, int(np.prod(shape)))
            else:
                values = [chance.between(1, 6) for _ in range(int(np.prod(shape)))]
            array = np.array(values, np.float64 if dtype in FLOATS else np.int64)
            array = np.full(shape, array) if array.ndim == 0 else array.reshape(shape)
            self._values[key] = array.astype(storage_dtype(dtype))
        return self._values[key]

    def _vector(self, default: Any, length: int) -> list[Any]:
        if default is None:
            return [self.chance.extent() for _ in range(length)]
        return [self.chance.amount(one) for one in np.resize(default, length).tolist()]

    def _attribute(self, field: Field) -> Any:
        chance, layout = self.chance, FORMATS[self.target.version].layouts.get(self.op)
        if field.variable and field.kind != "element":
            return self[field.variable]
        if layout and field.name not in dict(layout.slots):
            value = (layout.fixed or {}).get(field.name, field.default)
            return field.enum[value] if field.enum and isinstance(value, str) else value
        if field.name in self.formulas.draws:
            value = self._hint(field.name)
            return tuple(value) if isinstance(value, list) else value
        first = self.type_of(self.schema.inputs[0]) if self.schema.inputs else None
        if field.private or (field.only_for and first not in field.only_for):
            return field.default
        if field.enum:
            members = [one for one in field.enum if one.name not in field.unsupported]
            return chance.one_of(*filter(self.target.has_member, members))
        return self._by_kind(field)

    def _by_kind(self, field: Field) -> Any:
        chance, usual = self.chance, () if field.default is None else (field.default,)
        match field.kind:
            case "bool":
                return chance.one_of(False, True)
            case "element":
                return chance.edge(self[field.variable or ""])
            case "int":  # most are axes or sizes
                axis = chance.between(0, max(self._rank() - 1, 0))
                return chance.one_of(axis, axis, chance.between(-3, 9), *usual)
            case "float":
                return chance.one_of(0.5, 1.0, chance.between(-32, 32) / 8, *usual)
            case "dtype":
                return chance.one_of(*self.target.types, *usual)
        length = len(self.formulas.parts.get(field.name, field.default or ()))
        if length:
            return tuple(self._vector(field.default, length))
        axes = tuple(chance.shuffled(range(self._rank())))
        return chance.one_of(axes, tuple(self._vector(None, chance.one_of(len(axes), 2))))

    def _rank(self) -> int:
        first = self[self.schema.inputs[0].name]
        return len((first[0] if isinstance(first, list) else first).shape)

    def _arguments(self) -> Iterator[tuple[Operand, int, Argument]]:
        for operand in self.schema.inputs:
            found = self[operand.name]
            for index, argument in enumerate(found if operand.is_list else [found]):
                yield operand, index, argument

    def use(self) -> Use:
        """The drawn call. It is unchecked, so it may be invalid, and no output has a shape."""
        fields = {field.name: self[field.name] for field in self.schema.attributes}
        arguments = list(self._arguments())
        for position, (operand, _, argument) in enumerate(arguments):
            is_size = self.type_of(operand) is DType.SHAPE and position >= self.formulas.streams
            if min(argument.shape, default=1) < 0:
                raise ValueError("a size is negative")
            if operand.const or is_size or operand.name in self.formulas.draws:
                argument.values()
        spans = {position: self._span(one) for position, (one, _, _) in enumerate(arguments)}
        return Use(
            self.op,
            [
                Value(self.type_of(one), argument.shape, self._values.get(f"{one.name} {index}"))
                for one, index, argument in arguments
            ],
            fields,
            [
                Value(self.get(one.variable or "", (*one.fixed, 0)[0]), None)
                for one in self.schema.outputs
            ],
            {position: span for position, span in spans.items() if span},
            frozenset(i for i, (one, _, _) in enumerate(arguments) if one.const or one.early),
            frozenset(
                (name, value)
                for name in self.formulas.draws.keys() - self.formulas.dimensions.keys()
                if isinstance(value := self.get(name), int) and 0 <= value < 8
            ),
        )

    def _span(self, operand: Operand) -> Span | None:
        dtype = self.type_of(operand)
        if dtype not in RANGES:
            return None
        is_unsigned = operand.unsigned_by and self[operand.unsigned_by]
        least, most = span_of(UNSIGNED.get(dtype, dtype) if is_unsigned else dtype)
        if f"{operand.name}.within" not in self.formulas.draws:
            return least, most
        ends = (np.array(end, object) for end in self[f"{operand.name}.within"])
        low, high = (np.array(np.clip(end, least, most), np.int64) for end in ends)
        return (low.item() if low.size == 1 else low), (high.item() if high.size == 1 else high)
