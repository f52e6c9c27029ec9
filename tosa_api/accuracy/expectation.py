"""Computes what one operator may give for known operands."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

import numpy as np

from tosa_api._generated.dtypes import BLOCK_VALUES, FLOATS, PACKED, REALS
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.accuracy.assessment import FREE, ORDINARY, PINNED, SIGNED, Reference
from tosa_api.accuracy.criteria import BOUNDED, EXACT, Criterion
from tosa_api.accuracy.floats import format_of
from tosa_api.accuracy.holding import narrowed, wide_value
from tosa_api.analysis import checker
from tosa_api.core.arrays import Value, presented, storage_dtype, widened
from tosa_api.core.operation import Watch
from tosa_api.core.packed import BlockScaled
from tosa_api.eager.checking import check_recorded, is_computed
from tosa_api.ir.builder import BlockBuilder
from tosa_api.ir.records import Block, Place, Tensor
from tosa_api.ir.rows import matching_row
from tosa_api.ir.versions import SAVED_AS
from tosa_api.runtime.prepared import Options, Prepared


def rules_version(place: Place, version: str | None) -> str:
    """A traced operator follows the rules of the version that it would be saved as."""
    if version is not None:
        return version
    row = matching_row(place, None)
    return next((one for one in SAVED_AS if not row or one in row.versions), SAVED_AS[-1])


def reference_of(value: Value) -> Reference:
    """A tensor with known data, as a reference that has no bounds."""
    value = widened(value)
    assert value.data is not None
    if value.code in BLOCK_VALUES:
        values, scales = presented(value)
        return Reference(values, scales=scales)
    return Reference(value.data.reshape(value.shape))


def value_from(code: int, reference: Reference) -> Value:
    values, scales = reference.values, reference.scales
    return wide_value(code, values if scales is None else BlockScaled(values, scales))


def rounded_operands(inputs: Sequence[Value]) -> list[Value] | None:
    """The operands rounded from float64 to their own types, or None if that changes no value."""
    found = list(map(narrowed, inputs))
    pairs = (
        (widened(new).data, old.data)
        for new, old in zip(found, inputs, strict=True)
        if new is not old
    )
    is_same = all(np.array_equal(np.asarray(a), np.asarray(b), equal_nan=True) for a, b in pairs)
    return None if is_same else found


def flushings(inputs: Sequence[Value]) -> Iterator[Sequence[Value]]:
    """The operands as they are, and with all subnormals of some of their types made zero."""
    yield inputs
    masks = {
        index: mask
        for index, one in enumerate(inputs)
        if one.code in FLOATS and one.data is not None
        for form in [format_of(DType(one.code))]
        if form.may_flush and (mask := form.is_subnormal(one.data)).any()
    }
    codes = sorted({inputs[index].code for index in masks})
    for count in range(1, len(codes) + 1):
        for chosen in itertools.combinations(codes, count):
            yield [
                _flushed(one, masks[index]) if index in masks and one.code in chosen else one
                for index, one in enumerate(inputs)
            ]


def _flushed(value: Value, mask: Array) -> Value:
    assert value.data is not None
    data = np.where(mask, np.copysign(0.0, value.data), value.data).astype(value.data.dtype)
    return Value(value.code, value.shape, data)


def references(
    place: Place, inputs: Sequence[Value], version: str | None, criterion: Criterion, threads: int
) -> Iterator[list[Reference]]:
    """Each result's reference, for each way to flush. Later ones are computed only if asked for."""
    for operands in flushings([widened(one) for one in inputs]):
        values = _computed(place, operands, version, criterion, threads)
        if criterion.rule in EXACT:  # operands may have come in a wider type
            values = [widened(narrowed(one)) for one in values]
        bounds: list[Array | None] = [None] * len(values)
        if criterion.rule in BOUNDED and SCHEMAS[place.operator.op].has_bounds:
            bounds = [one.data for one in _native(place, operands, version, checker.BOUNDS, 1)]
        found = [
            reference_of(one)._replace(
                bounds=bound, demands=_demands(criterion, operands, one.shape)
            )
            for one, bound in zip(values, bounds, strict=True)
            if one.data is not None
        ]
        if criterion.rule == "to_block" and len(found) == 2:  # the outputs are values, then scales
            found[0] = found[0]._replace(scales=found[1].values)
        yield found


def _computed(
    place: Place, inputs: Sequence[Value], version: str | None, criterion: Criterion, threads: int
) -> list[Value]:
    types = [place.block.tensors[name].tosa_dtype for name in place.operator.outputs]
    has_floats = REALS.intersection([*types, *(one.code for one in inputs)])
    is_precise = bool(has_floats) or criterion.rule not in EXACT
    if is_computed(place.operator.op):
        mode = checker.PRECISE if is_precise else checker.ORDINARY
        return _native(place, inputs, version, mode, threads)
    prepared = Prepared(alone(place, inputs), version, Options(threads, precise=is_precise))
    results = prepared.run([], None, Watch())
    return [
        wide_value(code, one)
        if code in REALS
        else Value(code, one.shape, one.astype(storage_dtype(code)))
        for code, one in zip(types, results, strict=True)
    ]


def _native(
    place: Place, inputs: Sequence[Value], version: str | None, mode: int, threads: int
) -> list[Value]:
    operation = check_recorded(place.operator, inputs, place.block.tensors, [version], place, mode)
    return operation.evaluate(threads, mode == checker.ORDINARY)


def alone(place: Place, inputs: Sequence[Value]) -> Block:
    """A block of the one operator, whose operands are constants."""
    operator = place.operator
    new = BlockBuilder({name: place.block.tensors[name] for name in operator.outputs})
    for name, value in dict(zip(operator.inputs, inputs, strict=True)).items():
        add_constant(new, name, value)
    new.operators.append(operator)
    return new.block(place.block.name, [], operator.outputs)


def add_constant(new: BlockBuilder, name: str, value: Value) -> None:
    value = narrowed(value)
    data = value.data
    assert data is not None
    is_packed = value.code in PACKED
    new.tensors[name] = Tensor(name, value.shape if is_packed else data.shape, DType(value.code))
    if value.code == DType.SHAPE:
        new.add(Op.CONST_SHAPE, [], [name], values=tuple(data.ravel().tolist()))
    else:
        new.add(Op.CONST, [], [name], values=value if is_packed else presented(value).view())


def _demands(criterion: Criterion, inputs: Sequence[Value], shape: tuple[int, ...]) -> Array | None:
    numbers = criterion.numbers
    if not inputs or inputs[0].code not in FLOATS or (first := inputs[0].data) is None:
        return None
    demands = np.full(shape, SIGNED if numbers.get("keeps_sign") else ORDINARY, np.int8)
    if numbers.get("special_values"):
        demands[(first == 0) | ~np.isfinite(first)] = PINNED
    if numbers.get("nan_unpredictable"):
        demands[np.isnan(first)] = FREE
    return demands if demands.any() else None
