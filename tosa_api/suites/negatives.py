"""An operator's invalid tests. Each is a valid use with one thing changed, just past its limit."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import Enum
from typing import Any, NamedTuple

import numpy as np

from tosa_api._formulas import Condition
from tosa_api._generated.dtypes import BLOCK_VALUES, FLOATS, RANGES
from tosa_api._generated.enums import DType
from tosa_api._generated.formulas import FORMULAS
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS
from tosa_api.accuracy.criteria import applies
from tosa_api.core.arrays import Value, scales_shape, storage_dtype
from tosa_api.core.packed import BLOCK_SIZE
from tosa_api.errors import TosaError, ValidationError
from tosa_api.ir.block_scales import SCALE
from tosa_api.ir.versions import FORKS, SAVED_AS
from tosa_api.suites.blocks import block_type
from tosa_api.suites.calls import SENSELESS, Use, ones_like, size_of
from tosa_api.suites.selection import MOST_ELEMENTS, Drawer
from tosa_api.suites.target import Target

#: The most tests for a rule of the operator's own spec entry, and for a rule that all operators
#: have.
MOST_TESTS, MOST_COMMON_TESTS = 12, 3
#: About how many valid uses are changed into invalid ones, over all of an operator's type rows.
BASES = 24
#: The distances by which a number is moved, in turn. Once a rule breaks, its limit is found by
#: bisection between the last two.
STEPS = (1, 4, 32, 1024, 40_000)

_COMMON_TYPES = (DType.INT8, DType.INT32, DType.FP32, DType.BOOL)


class Negative(NamedTuple):
    rule: str
    message: str
    use: Use
    #: The valid use that it was made from, which says what it needs of a target.
    base: Use


class Number(NamedTuple):
    """A whole number among a use's arguments."""

    name: Hashable
    value: int
    span: range
    put: Callable[[int], Use]


class Negatives:
    def __init__(self, drawers: Sequence[Drawer]) -> None:
        self.drawers, self.op, self.target = drawers, drawers[0].op, drawers[0].target
        self.conditions = [
            one for one in FORMULAS[self.op].errors if applies(one, self.target.version)
        ]
        version = self.target.version
        self.latest = (
            version if version in FORKS else [one for one in SAVED_AS if one not in FORKS][-1]
        )
        #: The rules that no use has broken yet.
        self.unbroken = [one.name for one in self.conditions]
        #: The best test so far for each rule and change, after a count of its other faults.
        self._found: dict[tuple[str, Hashable], tuple[int, Negative]] = {}

    def all(self) -> list[Negative]:
        if self.op not in DISPATCH:
            return []
        each = math.ceil(BASES / len(self.drawers))
        for drawer in self.drawers:
            for base in drawer.some(each, drawer.thin._replace(largest=4, ranks=range(1, 5))):
                self._vary(base, drawer)
        for base in drawer.some(4, drawer.thin._replace(ranks=range(1))) if self.unbroken else ():
            self._vary(base, drawer)
        counts: Counter[str] = Counter()
        kept = []
        for (rule, _), (others, negative) in sorted(self._found.items(), key=lambda one: one[1][0]):
            # One that breaks other rules too shows little, so it is only a last resort.
            is_own = any(one.name == rule for one in self.conditions)
            if counts[rule] < (1 if others else MOST_TESTS if is_own else MOST_COMMON_TESTS):
                counts[rule] += 1
                kept.append(negative)
        return sorted(kept, key=lambda one: one.rule)

    def _vary(self, base: Use, drawer: Drawer) -> None:
        for change, use in _malformed(base, self.target):
            self._try(change, use, base, is_reshaped=False)
        for change, use in _other_arguments(base, self.target):
            self._try(change, use, base)
        for number in _numbers(base) if self.conditions else ():
            for direction in (-1, 1):
                for value in self._limits(number, direction):
                    self._try((number.name, direction), number.put(value), base)
        for rank in (0, 1) if self.conditions else ():
            if other := drawer.unchecked(drawer.small._replace(ranks=range(rank, rank + 1))):
                self._try(("rank", rank), other._replace(outputs=base.outputs), base)

    def _broken(self, use: Use) -> list[str]:
        try:
            call = use.call
        except SENSELESS:
            return []
        return [one.name for one in self.conditions if _holds(one, call)]

    def _limits(self, number: Number, direction: int) -> set[int]:
        """For each rule, the nearest value on this side that breaks it."""
        if all(self._is_done(one.name, (number.name, direction)) for one in self.conditions):
            return set()
        found: dict[str, int] = {}
        near = number.value
        for step in STEPS:
            far = min(max(number.value + direction * step, number.span[0]), number.span[-1])
            for rule in self._broken(number.put(far)) if far != near else ():
                if rule not in found and not self._is_done(rule, (number.name, direction)):
                    good, bad = near, far
                    while abs(bad - good) > 1:
                        middle = (good + bad) // 2
                        good, bad = (
                            (good, middle)
                            if rule in self._broken(number.put(middle))
                            else (middle, bad)
                        )
                    found[rule] = bad
            near = far
        return set(found.values())

    def _is_done(self, rule: str, change: Hashable) -> bool:
        return self._found.get((rule, change), (1,))[0] == 0

    def _try(self, change: Hashable, use: Use, base: Use, is_reshaped: bool = True) -> None:
        broken = self._broken(use)
        others = max(len(broken) - 1, 0)
        if is_reshaped:
            outputs = _shaped_outputs(use)
            use, others = use._replace(outputs=outputs or use.outputs), others + (outputs is None)
        if any(size_of(one) > MOST_ELEMENTS for one in (*use.inputs, *use.outputs)):
            return
        if not _suits_blocks(use.inputs):
            return
        error = _fault(use, self.target)
        rule = error.rule if error and error.rule else ""
        if not rule or rule in _UNSTATED or (not is_reshaped and rule in broken):
            return
        self.unbroken = [name for name in self.unbroken if name not in broken]
        others += bool(broken) and rule not in broken
        # A device that follows a later version too may accept what only that one allows.
        is_better = others < self._found.get((rule, change), (math.inf,))[0]
        if is_better and _fault(use, self.target._replace(version=self.latest)):
            filled = use.with_inputs({i: _plain(use, i) for i in use.unfilled})
            self._found[rule, change] = others, Negative(rule, str(error), filled, base)


def _suits_blocks(inputs: Sequence[Value]) -> bool:
    """Whether the block-scaled inputs can be in a test.

    They must have whole blocks, since no array holds part of one, and scales of the matching shape,
    since no ERROR_IF checks that.
    """
    for position, value in enumerate(inputs):
        is_whole = bool(value.shape) and value.shape[-1] % BLOCK_SIZE == 0
        if value.code in BLOCK_VALUES:
            if not is_whole:
                return False
            continue
        has_scales = is_whole and block_type(inputs, position)
        if has_scales and inputs[position + 1].shape != scales_shape(value.shape):
            return False
    return True


def _fault(use: Use, target: Target) -> ValidationError | None:
    try:
        use.operation(target, declared=True)
    except TosaError as error:
        return error if isinstance(error, ValidationError) else None
    return None


#: Faults that are no ERROR_IF of the specification, or that no file can state.
_UNSTATED = ("wrong_attribute", "wrong_argument", "MAX_RANK", "empty_tensor")


def _holds(condition: Condition, call: Any) -> bool:
    try:
        return bool(condition.when(call))
    except SENSELESS:
        return False


def _plain(use: Use, position: int) -> Value:
    """Data that breaks no REQUIRE: ones, or zeros for indices."""
    value = ones_like(use.inputs[position])
    if f"{use.operand(position).name}.within" in FORMULAS[use.op].draws:
        value.data[...] = 0  # type: ignore[index]
    return value


def _shaped_outputs(use: Use) -> list[Value] | None:
    """The outputs in the shapes that the spec gives for the changed arguments.

    The old shapes would be a second fault. Returns None if a size would not be positive.
    """
    shapes = FORMULAS[use.op].shapes
    try:
        call = use.call
        found = [
            Value(value.code, tuple(shapes[one.name](call)) if one.name in shapes else value.shape)
            for one, value in zip(SCHEMAS[use.op].outputs, use.outputs, strict=True)
        ]
    except SENSELESS:
        return list(use.outputs)  # the rule leaves them no shape
    return found if all(size > 0 for one in found for size in one.shape) else None


def _resized(value: Value, shape: Sequence[int], code: int | None = None) -> Value:
    code = code or value.code
    if value.data is None:
        return Value(code, tuple(shape))
    data = value.data if value.data.size else np.ones(1, value.data.dtype)
    with np.errstate(all="ignore"):
        return Value(code, tuple(shape), np.resize(data, shape).astype(storage_dtype(code)))


def _numbers(use: Use) -> Iterator[Number]:
    whole = range(-(2**31), 2**31)
    for field in SCHEMAS[use.op].attributes:
        name, value = field.name, use.fields[field.name]
        if field.kind == "ints":
            for index, entry in enumerate(value):
                yield Number((name, index), entry, whole, _entry_setter(use, name, index))
        elif type(value) is int:
            span = RANGES[use.call[field.variable]] if field.variable else whole
            yield Number(name, value, span, lambda new, name=name: _with_field(use, name, new))  # type: ignore[misc]
    for position, value in enumerate(use.inputs[:8]):
        if value.data is not None and value.code not in FLOATS and value.data.size <= 8:
            for index, entry in enumerate(value.data.ravel().tolist()):
                span = whole if value.code == DType.SHAPE else RANGES[DType(value.code)]
                yield Number((position, index), entry, span, _element_setter(use, position, index))
    for name in FORMULAS[use.op].dimensions:
        yield Number(name, use.call[name], range(1, 2**15), _dimension_setter(use, name))


def _with_field(use: Use, name: str, value: Any) -> Use:
    return use._replace(fields={**use.fields, name: value})


def _entry_setter(use: Use, name: str, index: int) -> Callable[[int], Use]:
    old = use.fields[name]
    return lambda new: _with_field(use, name, (*old[:index], new, *old[index + 1 :]))


def _element_setter(use: Use, position: int, index: int) -> Callable[[float], Use]:
    def put(new: float) -> Use:
        value = use.inputs[position]
        data = np.array(value.data)
        data.flat[index] = new
        return use.with_inputs({position: Value(value.code, value.shape, data)})

    return put


def _dimension_setter(use: Use, name: str) -> Callable[[int], Use]:
    def put(new: int) -> Use:
        call, shapes = use.call, FORMULAS[use.op].shapes
        call[name] = new
        stated = {i: shapes.get(use.operand(i).name) for i in range(len(use.inputs))}
        sizes = {i: tuple(shape(call)) for i, shape in stated.items() if shape}
        return use.with_inputs(
            {
                i: _resized(use.inputs[i], one)
                for i, one in sizes.items()
                if one != use.inputs[i].shape
            }
        )

    return put


def _other_arguments(use: Use, target: Target) -> Iterator[tuple[Hashable, Use]]:
    """Copies of the use with one flag, enum, float, list length or input shape changed.

    Each comes after a key that names the change. A flag's key has the types, since some rules
    depend on those too.
    """
    schema, types = SCHEMAS[use.op], tuple(one.code for one in (use.inputs[0], *use.outputs))
    for field in schema.attributes:
        name, value = field.name, use.fields[field.name]
        if field.private or (field.variable and field.kind != "element"):
            continue
        if isinstance(value, bool):
            changed = _with_field(use, name, not value)
            retyped = {
                position: _resized(
                    use.inputs[position], use.inputs[position].shape, one.fixed[not value]
                )
                for position, one in enumerate(schema.inputs)
                if one.chosen_by == name
            }
            yield (name, types), changed.with_inputs(retyped)
        elif isinstance(value, Enum):
            for member in filter(target.has_member, type(value)):
                yield (name, member), _with_field(use, name, member)
        elif isinstance(value, float):
            for index, number in enumerate((math.nan, -math.inf, math.inf, -1.0, 0.0)):
                yield (name, index), _with_field(use, name, number)
        elif isinstance(value, tuple) and name not in FORMULAS[use.op].parts:
            yield (name, "longer"), _with_field(use, name, (*value, len(value)))
    # A cast from or to values and scales has a plain tensor on its other side.
    if len(use.outputs) == 2 and (whole := block_type(use.outputs, 0)):
        yield "whole", use.with_inputs({0: Value(whole, use.inputs[0].shape)})
    elif (
        use.inputs[-1].code == SCALE
        and len(use.inputs) == 2
        and (whole := block_type(use.inputs, 0))
    ):
        yield "whole", use._replace(outputs=[Value(whole, use.outputs[0].shape)])
    for position, value in enumerate(use.inputs[:8]):
        if value.data is not None and value.code in FLOATS:
            yield (position, "float"), _element_setter(use, position, 0)(1.0)
        if value.shape == (1,) and use.operand(position).default is not None:
            continue
        for change, shape in _other_shapes(value, with_ranks=not use.operand(position).const):
            yield (position, change), use.with_inputs({position: _resized(value, shape)})


def _other_shapes(value: Value, with_ranks: bool) -> Iterator[tuple[Hashable, tuple[int, ...]]]:
    """Shapes with one size or the rank changed. Sizes of 1 are kept, since they broadcast."""
    shape = value.shape
    for axis, size in enumerate(shape):
        if size > 1:
            is_named = len(shape) - axis if len(shape) < 3 else min(axis, 3)
            yield is_named, (*shape[:axis], size + 1, *shape[axis + 1 :])
    if with_ranks and value.code != DType.SHAPE:
        if len(shape) > 1:
            yield "vector", shape[-1:]
        yield "rank", (1, *shape)


def _wrong_output_shapes(use: Use, output: Value) -> Iterator[tuple[Hashable, tuple[int, ...]]]:
    """Shapes for this output that an ERROR_IF of the specification forbids."""
    formulas, shape, axis = FORMULAS[use.op], output.shape, use.fields.get("axis")
    if formulas.streams < 2 and (SCHEMAS[use.op].elementwise or not formulas.errors):
        return
    if any(one.code == SCALE for one in (*use.inputs, *use.outputs)):
        return
    if output.code == DType.SHAPE != use.inputs[0].code:
        return
    if axis is None or len(shape) != len(use.inputs[0].shape):
        yield from _other_shapes(output, with_ranks=True)
    elif 0 <= axis < len(shape):  # only the size along the axis is checked
        yield axis, (*shape[:axis], shape[axis] + 1, *shape[axis + 1 :])


def _malformed(use: Use, target: Target) -> Iterator[tuple[Hashable, Use]]:
    """Copies of the use with a wrong output shape, other types, or too few inputs."""
    schema = SCHEMAS[use.op]
    for index, value in enumerate(use.outputs):
        for change, shape in _wrong_output_shapes(use, value):
            outputs = [*use.outputs[:index], Value(value.code, shape), *use.outputs[index + 1 :]]
            yield ("output", index, change), use._replace(outputs=outputs)
    operands = [*map(use.operand, range(len(use.inputs))), *schema.outputs]
    values = [*use.inputs, *use.outputs]
    codes = [one for one in _COMMON_TYPES if one in target.types]
    for variable in dict.fromkeys(one.variable for one in operands if one.variable):
        for code in codes:
            new = [
                _resized(value, value.shape, code) if one.variable == variable else value
                for one, value in zip(operands, values, strict=True)
            ]
            if use.call[variable] is not DType.SHAPE:
                yield (
                    variable,
                    use._replace(inputs=new[: len(use.inputs)], outputs=new[len(use.inputs) :]),
                )
    is_list = use.operand(len(use.inputs)).is_list
    kept = len(schema.inputs) if is_list else len(use.inputs)  # a list loses all its tensors
    yield "fewer inputs", use._replace(inputs=use.inputs[: kept - 1])
