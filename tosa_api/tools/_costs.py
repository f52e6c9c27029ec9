"""What operators cost, and which of them are only constants."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from tosa_api._generated.dtypes import BITS
from tosa_api._generated.enums import Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.ir.records import Block, Operator, Shape

Sizes = Sequence[int]


def _each_output(_: Sizes, weight: Sizes, output: Sizes) -> int:
    return math.prod(output) * math.prod(weight[1:])


def _matrix_product(a: Sizes, _: Sizes, output: Sizes) -> int:
    return math.prod(output) * math.prod(a[-1:])


#: Multiply-accumulates, from the shapes of the first two inputs and of the output.
_MACS: dict[Op, Callable[[Sizes, Sizes, Sizes], int]] = {
    Op.CONV2D: _each_output,
    Op.CONV3D: _each_output,
    Op.FULLY_CONNECTED: _each_output,
    Op.DEPTHWISE_CONV2D: lambda _, weight, output: math.prod(output) * math.prod(weight[:2]),
    Op.TRANSPOSE_CONV2D: lambda image, weight, _: math.prod(image[:-1]) * math.prod(weight),
    Op.MATMUL: _matrix_product,
    Op.MATMUL_T: _matrix_product,
}


def macs(operator: Operator, shape_of: Callable[[str], Shape | None]) -> int | None:
    """An unknown batch counts as 1. None if any other size is unknown."""
    if operator.op not in _MACS:
        return 0
    known = []
    for shape in map(shape_of, (*operator.inputs[:2], *operator.outputs[:1])):
        if shape is not None and None not in shape[1:]:
            known.append([size or 1 for size in shape])
    return _MACS[operator.op](*known) if len(known) == 3 else None


def weight_bytes(block: Block) -> int:
    """What the block's constant tensors take in a file."""
    names = (name for one in block.operators if one.op is Op.CONST for name in one.outputs)
    tensors = [block.tensors[name] for name in names if name in block.tensors]
    return sum(
        (math.prod(size or 1 for size in one.shape or ()) * BITS.get(one.tosa_dtype, 0) + 7) // 8
        for one in tensors
    )


def constant_names(block: Block) -> set[str]:
    """The tensors that are constants, or are computed from constants alone."""
    found: set[str] = set()
    for operator in block.operators:
        is_pure = SCHEMAS[operator.op].meaning != "hook" and found.issuperset(operator.inputs)
        if is_pure or operator.op in (Op.CONST, Op.CONST_SHAPE):
            found.update(operator.outputs)
    return found
