"""Replaces each run of elementwise operators from one int8 tensor to another by a TABLE.

Every operator of a run is tried on all 256 values first, so one that could fail stays as it is.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import DType, Op
from tosa_api.analysis.inference import Checked, Inference
from tosa_api.core.arrays import Value
from tosa_api.errors import TosaError
from tosa_api.ir.records import Block
from tosa_api.ir.rewriter import Rewriter, pruned

INT8 = DType.INT8
#: A column, so that an operator with a value for each channel refuses it.
COLUMN = (256, 1)
EVERY_INT8 = Value(INT8, COLUMN, np.arange(-128, 128).astype(np.int8))

#: Operators in one run. Longer ones gain nothing, and would make the pass quadratic.
MOST_MEMBERS = 48


class _Run(NamedTuple):
    """How a tensor follows from `source`, element by element."""

    source: str
    table: Value  # for each of the source's values
    members: frozenset[int]  # the operators' positions


def has_runs(inference: Inference) -> bool:
    """Whether `tabulate` may find something at some size. It computes no tables, so is quick."""
    return bool(_runs(inference, lambda checked, _: checked.outputs[0])[1])


def tabulate(inference: Inference) -> Block:
    """The inference must be complete."""
    runs, worthwhile = _runs(inference, lambda checked, tables: _table(inference, checked, tables))
    if not worthwhile:
        return inference.block
    new, values = Rewriter(inference.block.derived()), inference.values
    spare = set(runs)
    for operator in new:
        if worthwhile.isdisjoint(operator.outputs):
            new.keep(operator)
            continue
        (name,) = operator.outputs
        source, table, members = runs[name]
        assert table.data is not None
        new.origin = tuple(sorted({one for member in members for one in new.old.origins[member]}))
        first = len(new.operators)
        operands = [source, new.constant(f"{name}/table", table.data.ravel(), INT8)]
        if values[name].shape == values[source].shape:
            new.add(Op.TABLE, operands, [name])
        else:
            found = new.declare(f"{name}/found", values[source].shape, INT8)
            new.add(Op.TABLE, operands, [found])
            new.add(Op.RESHAPE, [found, new.shape(f"{name}/shape", values[name].shape)], [name])
        spare.update(*[one.outputs for one in new.operators[first:]])
    return pruned(new.finish(with_origins=True), lambda one: not spare.isdisjoint(one.outputs))


def _runs(
    inference: Inference, table_of: Callable[[Checked, dict[str, Value]], Value | None]
) -> tuple[dict[str, _Run], set[str]]:
    """The run that ends in each tensor, and the tensors whose run one TABLE would shorten."""
    runs: dict[str, _Run] = {}
    worthwhile = set()
    for checked in inference.remaining:
        names, operation = checked.operator.inputs, checked.operation
        if not _reads_int8(checked, runs):
            continue
        is_view = operation is not None and operation.is_view
        if not (is_view or checked.schema.elementwise) or len(checked.outputs) != 1:
            continue
        if checked.outputs[0].code in BLOCK_VALUES:  # a value then depends on its neighbours
            continue
        own = {
            name: runs.get(name) or _Run(name, EVERY_INT8, frozenset())
            for name, value in zip(names, checked.inputs, strict=True)
            if value.data is None
        }
        sources = {run.source for run in own.values()}
        if len(sources) != 1 or inference.values[source := sources.pop()].code != INT8:
            continue
        (result,) = checked.operator.outputs
        if is_view:
            runs[result] = own[names[0]]
        elif table := table_of(checked, {name: run.table for name, run in own.items()}):
            members = frozenset([checked.position]).union(*[run.members for run in own.values()])
            sizes = {_size(checked.outputs[0]), _size(inference.values[source])}
            if len(sizes - {None}) < 2 and len(members) <= MOST_MEMBERS:
                runs[result] = _Run(source, table, members)
                if table.code == INT8 and len(members) > 1:
                    worthwhile.add(result)
    return runs, worthwhile


def _reads_int8(checked: Checked, runs: dict[str, _Run]) -> bool:
    """Whether its first operand that varies may be part of a run."""
    for name, value in zip(checked.operator.inputs, checked.inputs, strict=True):
        if value.data is None:
            return value.code == INT8 or name in runs
    return False


def _size(value: Value) -> int | None:
    return None if value.shape is None or None in value.shape else math.prod(value.shape)


def _table(inference: Inference, checked: Checked, tables: dict[str, Value]) -> Value | None:
    """The operator's result for each of the 256 values, if it treats all elements alike."""
    operation, inputs = checked.operation, list(checked.inputs)
    if operation is None or operation.is_late or operation.needs_plain:
        return None
    streams = operation.streams or 1
    for index, value in enumerate(inputs):
        if value.data is None and index < streams:
            inputs[index] = tables[checked.operator.inputs[index]]
        elif value.data is None or (index < streams and value.data.size > 1):
            return None
        elif index < streams:
            inputs[index] = Value(value.code, (1, 1), value.data)
    output = Value(checked.outputs[0].code, COLUMN)
    try:
        return inference.checker.operation(checked.place, inputs, [output]).evaluate(1, True)[0]
    except TosaError:
        return None
