"""What operators cost."""

from __future__ import annotations

import math
from collections.abc import Callable

from tosa_api._generated.dtypes import BITS
from tosa_api._generated.enums import DType
from tosa_api._generated.schema import SCHEMAS
from tosa_api.ir.records import Block, Operator, Shape


def macs(operator: Operator, shape_of: Callable[[str], Shape | None]) -> int | None:
    """A product's cost. An unknown batch counts as 1; None if any other size is unknown."""
    schema = SCHEMAS[operator.op]
    if not (schema.product and schema.cost):
        return 0
    known = []
    for shape in map(shape_of, (*operator.inputs[:2], *operator.outputs[:1])):
        if shape is not None and None not in shape[1:]:
            known.append([size or 1 for size in shape])
    return schema.cost(*known) if len(known) == 3 else None


def weight_bytes(block: Block) -> int:
    """What the block's constant tensors take in a file."""
    tensors = [block.tensors[name] for name in block.literals if name in block.tensors]
    return sum(
        (math.prod(size or 1 for size in one.shape or ()) * BITS.get(one.tosa_dtype, 0) + 7) // 8
        for one in tensors
        if one.tosa_dtype is not DType.SHAPE
    )
