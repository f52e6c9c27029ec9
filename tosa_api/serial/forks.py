"""Detects a vendor's version (a fork) from a graph's content, when its header says plain TOSA."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from functools import cache

from tosa_api._generated.dtypes import CODES
from tosa_api._generated.enums import Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._generated.type_rows import TYPE_ROWS
from tosa_api._generated.wire import FORMATS
from tosa_api.errors import TosaError
from tosa_api.ir.records import Block, Operator
from tosa_api.ir.rows import find_row, types_of
from tosa_api.ir.versions import FORKS
from tosa_api.serial.tables import Dialect


def version_used(main: Block, dialect: Dialect, stated: str) -> str:
    """The fork that has most of what the graph uses beyond TOSA, or else the `stated` version."""
    if not dialect.forks or stated in FORKS:
        return stated
    uses = {fork: len(set(_uses(main, fork))) for fork in dialect.forks}
    best = max(uses, key=uses.__getitem__)
    return best if uses[best] else stated


def _uses(main: Block, fork: str) -> Iterator[object]:
    """What the graph has that the fork adds to its base."""
    base, changed = FORKS[fork], _changed_operators(fork)
    types = CODES[fork].keys() - CODES[base].keys()
    for block in main.walk():
        yield from types and types & {one.tosa_dtype for one in block.tensors.values()}
        for operator in block.operators:
            if operator.op in changed:
                gained = set(_held(block, operator, fork)) - set(_held(block, operator, base))
                yield from ((operator.op, one) for one in gained)


@cache
def _changed_operators(fork: str) -> frozenset[Op]:
    ours, base = FORMATS[fork], FORMATS[FORKS[fork]]
    return frozenset(
        op
        for op, layout in ours.layouts.items()
        if layout != base.layouts.get(op)
        or any(ours.enums.get(kind) != base.enums.get(kind) for _, kind in layout.slots)
        or any(since in FORKS for _, _, _, since, _ in TYPE_ROWS[op][1])
    )


def _held(block: Block, operator: Operator, version: str) -> Iterator[object]:
    """A token for each of the operator's code, attributes and type row that the version has."""
    layout = FORMATS[version].layouts.get(operator.op)
    if layout is None:
        return
    yield operator.op
    encodings = dict(layout.slots)
    for field in SCHEMAS[operator.op].attributes:
        value = operator.fields[field.name]
        if field.name in layout.added and value == field.default:
            continue
        members = FORMATS[version].enums.get(encodings.get(field.name, ""))
        if field.name in encodings and (members is None or str(value) in members):
            yield field.name
    # A malformed operator has no type row in any version.
    with contextlib.suppress(KeyError, TosaError):
        if find_row(operator.op, types_of(operator.op, operator, block.tensors), version):
            yield "its type row"
