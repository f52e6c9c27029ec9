"""What operators cost."""

from __future__ import annotations

import math
from collections.abc import Callable

from tosa_api._generated.dtypes import BITS, BLOCK_VALUES
from tosa_api._generated.enums import DType
from tosa_api._generated.schema import SCHEMAS
from tosa_api.ir.block_scales import SCALE, parts_of
from tosa_api.ir.records import Block, Operator, Shape, Tensor


def macs(operator: Operator, shape_of: Callable[[str], Shape | None]) -> int | None:
    """The multiply-accumulates of a convolution or a matrix product; 0 for other operators.

    An unknown batch counts as 1, and any other unknown size gives None.
    """
    schema = SCHEMAS[operator.op]
    if not (schema.product and schema.cost):
        return 0
    known = []
    pairs = zip(schema.inputs, operator.inputs, strict=False)
    factors = [name for operand, name in pairs if operand.fixed != (SCALE,)]
    for shape in map(shape_of, (*factors[:2], *operator.outputs[:1])):
        if shape is not None and None not in shape[1:]:
            known.append([size or 1 for size in shape])
    return schema.cost(*known) if len(known) == 3 else None


def weight_bytes(block: Block) -> int:
    """What the block's constant tensors take in a file."""
    tensors = [block.tensors[name] for name in block.literals if name in block.tensors]
    return sum(_bytes(one) for one in tensors if one.tosa_dtype is not DType.SHAPE)


def _bytes(tensor: Tensor) -> int:
    if tensor.tosa_dtype in BLOCK_VALUES:
        return sum(map(_bytes, parts_of(tensor)))
    count = math.prod(size or 1 for size in tensor.shape or ())
    return (count * BITS.get(tensor.tosa_dtype, 0) + 7) // 8
