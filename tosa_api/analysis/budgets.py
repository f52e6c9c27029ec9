"""Keeps the work of preparing a graph in proportion to its size, whatever shapes it declares.

Work that is not afforded here is done on each run instead, where a timeout can stop it.
"""

from __future__ import annotations

import math

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api.core.operation import Operation
from tosa_api.errors import LimitError
from tosa_api.ir.records import Block

CONVOLUTIONS = frozenset(
    {Op.CONV2D, Op.CONV3D, Op.DEPTHWISE_CONV2D, Op.TRANSPOSE_CONV2D, Op.FULLY_CONNECTED}
)
PRODUCTS = CONVOLUTIONS | {Op.MATMUL, Op.MATMUL_T}
POOLS = frozenset({Op.AVG_POOL2D, Op.MAX_POOL2D, Op.AVG_POOL2D_ADAPTIVE, Op.MAX_POOL2D_ADAPTIVE})
TRANSFORMS = frozenset({Op.FFT2D, Op.RFFT2D})
#: Each of their results can depend on a whole input.
QUADRATIC = PRODUCTS | POOLS | TRANSFORMS


class Allowance:
    """Bytes of memory or steps of work that may still be spent."""

    #: No more than the records of one operator take; shapes and zero points always fit.
    FREE = 2048

    def __init__(self, amount: int) -> None:
        self.left = amount

    def affords(self, cost: int) -> bool:
        if cost <= self.FREE:
            return True
        if cost > self.left:
            return False
        self.left -= cost
        return True


class Effort:
    """The allowances of one graph. All but that for constants are renewed for each plan."""

    def __init__(self, main: Block) -> None:
        blocks = list(main.walk())
        values = (one.fields.get("values") for block in blocks for one in block.operators)
        self.constant_bytes = sum(one.nbytes for one in values if isinstance(one, np.ndarray))
        self.names = sum(map(_names, blocks))
        # Dequantising and transposing a weight reads and writes about 30 times its bytes.
        self.constants = Allowance(48 * self.constant_bytes + (16 << 20))
        self.screening = Allowance(64 * self.constant_bytes + (64 << 20))
        self.renew()

    def renew(self) -> None:
        self.derived = Allowance(16 << 20)  # values that follow from the inputs' sizes
        self.kernels = Allowance(16 * self.constant_bytes + (64 << 20))
        self.names_left = 8 * self.names + 50_000

    def may_fold(self, op: Op, operation: Operation, is_constant: bool) -> bool:
        read = sum(one.data.nbytes for one in operation.inputs if one.data is not None)
        results = sum(math.prod(one.shape) for one in operation.outputs)
        cost = results * read if op in QUADRATIC else read + 4 * results
        if any(one.code == DType.SHAPE for one in operation.outputs):
            cost = 8 * results  # DIM reads none of its operand's values
        return (self.constants if is_constant else self.derived).affords(cost)

    def screen(self, place: object, elements: int) -> None:
        """`validate` tries REQUIREs on this many constant elements, or says that it did not."""
        if not self.screening.affords(elements):
            raise LimitError(
                f"{place}: its REQUIREs were not tried on {elements:,} constant elements, which "
                "is past the SCREENING limit"
            )

    def enter(self, place: object, region: Block) -> None:
        """A shared region is checked again for each set of shapes that it is given."""
        if self.names_left < 0:
            raise LimitError(
                f"{place}: the graph uses its regions with so many different shapes that it "
                "unfolds to more than 8 times its size, which is the UNFOLDING limit"
            )
        self.names_left -= _names(region)


def _names(block: Block) -> int:
    used = sum(1 + len(one.inputs) + len(one.outputs) for one in block.operators)
    return 1 + len(block.inputs) + len(block.outputs) + used
