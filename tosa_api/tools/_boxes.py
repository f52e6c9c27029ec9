"""Decides what a drawing's boxes hold, and in which column each stands."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.ir.records import Block, Operator

MOST_IN_A_BOX = 5
#: Like elementwise operators, these join the box of their only operand.
REARRANGING = frozenset({Op.RESHAPE, Op.TRANSPOSE, Op.IDENTITY})
#: Sizes are in lines of text. A column of this height fits a screen.
SCREEN_HEIGHT = 80
COLUMN_WIDTH = 32
GAP = 3
#: The width over the height that a large drawing aims at.
ASPECT = 1.5


@dataclass(eq=False)
class Box:
    """A chain of operators or, without any, one of the block's inputs or outputs."""

    reads: tuple[str, ...]
    writes: tuple[str, ...]
    operators: list[Operator] = field(default_factory=list)


def boxes_of(block: Block) -> list[Box]:
    """In running order. Constants and shapes have none, unless they are outputs."""
    shapes = {name for name, tensor in block.tensors.items() if tensor.tosa_dtype is DType.SHAPE}
    hidden = (block.constants | shapes) - {*block.inputs, *block.outputs}
    boxes = [Box((), (name,)) for name in block.inputs]
    writers: dict[str, Box] = {}
    for operator in block.operators:
        if operator.outputs and hidden.issuperset(operator.outputs):
            continue
        reads = tuple(name for name in operator.inputs if name not in hidden)
        box = writers.get(reads[0]) if len(reads) == 1 else None
        if box is None or not _continues(box, operator, block):
            box = Box(reads, ())
            boxes.append(box)
        box.operators.append(operator)
        box.writes = operator.outputs
        writers.update(dict.fromkeys(operator.outputs, box))
    return boxes + [Box((name,), ()) for name in block.outputs]


def _continues(box: Box, operator: Operator, block: Block) -> bool:
    """Whether the operator joins the box: it is a simple one, and the result's only reader."""
    if len(box.writes) != 1:
        return False
    result = block.tensors.get(box.writes[0])
    if result and result.quantization:  # the source model's layer ends here
        return False
    return (
        (SCHEMAS[operator.op].elementwise or operator.op in REARRANGING)
        and len(box.operators) < MOST_IN_A_BOX
        and not box.operators[-1].regions
        and box.writes[0] not in block.outputs
        and len(block.readers.get(box.writes[0], ())) == 1
    )


def columns_of(boxes: Sequence[Box], heights: Sequence[int]) -> list[list[Box]]:
    """Cut a tall block into columns of about equal height, where the fewest tensors cross."""
    if not boxes:
        return []
    rows = _rows(boxes)
    row_heights = [0] * (max(rows.values()) + 1)
    for box, height in zip(boxes, heights, strict=True):
        row_heights[rows[box]] = max(row_heights[rows[box]], height + GAP)
    tops = [0, *accumulate(row_heights)]
    crossing = _crossing(boxes, rows, len(row_heights))
    tallest = max(SCREEN_HEIGHT, math.sqrt(tops[-1] * COLUMN_WIDTH / ASPECT))
    cuts = [0]
    while (left := tops[-1] - tops[cuts[-1]]) > 1.2 * tallest and cuts[-1] + 1 < len(row_heights):
        share = left / max(2, round(left / tallest))
        # One more tensor across the cut is as bad as missing the height by a fifth.
        costs = {
            row: crossing[row] + 5 * abs((tops[row] - tops[cuts[-1]]) / share - 1)
            for row in range(cuts[-1] + 1, len(row_heights))
            if row == cuts[-1] + 1 or tops[row] - tops[cuts[-1]] < 1.3 * share
        }
        cuts.append(min(costs, key=costs.__getitem__))
    spans = zip(cuts, [*cuts[1:], len(row_heights)], strict=True)
    return [[box for box in boxes if start <= rows[box] < end] for start, end in spans]


def _rows(boxes: Sequence[Box]) -> dict[Box, int]:
    """Each box stands just above its first reader, so that side inputs appear where needed."""
    rows: dict[Box, int] = {}
    written: dict[str, int] = {}
    for box in boxes:
        rows[box] = max((written[name] + 1 for name in box.reads if name in written), default=0)
        written.update(dict.fromkeys(box.writes, rows[box]))
    first_read: dict[str, int] = {}
    for box in reversed(boxes):
        above = (first_read[name] - 1 for name in box.writes if name in first_read)
        rows[box] = min(above, default=rows[box])
        for name in box.reads:
            first_read[name] = min(rows[box], first_read.get(name, rows[box]))
    return rows


def _crossing(boxes: Sequence[Box], rows: dict[Box, int], count: int) -> list[int]:
    """For each row, how many tensors are written above it and read in it or below."""
    last_read: dict[str, int] = {}
    for box in boxes:
        for name in box.reads:
            last_read[name] = max(rows[box], last_read.get(name, 0))
    changes = [0] * (count + 1)
    for box in boxes:
        for name in box.writes:
            if last_read.get(name, 0) > rows[box]:
                changes[rows[box] + 1] += 1
                changes[last_read[name] + 1] -= 1
    return list(accumulate(changes))
