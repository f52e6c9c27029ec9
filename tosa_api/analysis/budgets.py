"""Keeps the work of preparing a graph in proportion to its size, whatever shapes it declares.

Each kind of work has an allowance: a fixed amount, and usually a multiple of the graph's size.
Preparation that exceeds its allowance is done on each run instead, where a timeout can stop it. To
fold is to compute an operator's result before the graph runs.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from tosa_api._generated.enums import DType
from tosa_api._records import Schema
from tosa_api.core.arrays import Value
from tosa_api.errors import LimitError
from tosa_api.ir.records import Block


class Allowance:
    """Bytes of memory or steps of work that may still be spent."""

    #: A cost of up to this is never charged: it is no more than the records of one operator take.
    #: So shapes and zero points are always afforded.
    FREE = 2048

    def __init__(self, amount: int, more: Callable[[], int] | None = None) -> None:
        """`more` computes an addition that grows with the graph; it is called only if needed."""
        self.left, self._more = amount, more

    def extend(self) -> bool:
        """Add the amount that `more` computes. False if there is none, or it was added before."""
        if self._more is None:
            return False
        self.left += self._more()
        self._more = None
        return True

    def affords(self, cost: int) -> bool:
        if cost <= self.FREE:
            return True
        if cost > self.left and not (self.extend() and cost <= self.left):
            return False
        self.left -= cost
        return True


class _Size:
    def __init__(self, main: Block) -> None:
        self.main = main

    @cached_property
    def constant_bytes(self) -> int:
        values = (one for block in self.main.walk() for one in block.literals.values())
        arrays = (one.data if isinstance(one, Value) else one for one in values)
        return sum(one.nbytes for one in arrays if isinstance(one, np.ndarray))

    @cached_property
    def names(self) -> int:
        return sum(map(_names, self.main.walk()))


class Budgets:
    """The allowances of one graph. Those that depend on the inputs are renewed for each plan."""

    def __init__(self, main: Block) -> None:
        self._size = size = _Size(main)
        # Dequantising and transposing a weight reads and writes about 30 times its bytes.
        self._constants = Allowance(16 << 20, lambda: 48 * size.constant_bytes)
        self._foreseeing = Allowance(64 << 20, lambda: 48 * size.constant_bytes)
        self._screening = Allowance(64 << 20, lambda: 64 * size.constant_bytes)
        self.renew()

    def renew(self) -> None:
        size = self._size
        self._derived = Allowance(16 << 20)  # values that follow from the inputs' sizes
        self._unfolding = Allowance(50_000, lambda: 8 * size.names)

    def for_kernels(self) -> Allowance:
        """The bytes of tables and packed weights that one plan may make."""
        size = self._size
        return Allowance(64 << 20, lambda: 16 * size.constant_bytes)

    def may_fold(self, cost: int, is_constant: bool) -> bool:
        return (self._constants if is_constant else self._derived).affords(cost)

    def may_foresee(self, cost: int) -> bool:
        """Whether `validate` may compute a large constant, which a rule might read."""
        return self._foreseeing.affords(cost)

    def may_screen(self, elements: int) -> bool:
        """Whether `validate` may try REQUIREs on this many constant elements."""
        return self._screening.affords(elements)

    def enter(self, place: object, region: Block) -> None:
        """Charge for checking a region, which is done again for each set of shapes it is given."""
        unfolding = self._unfolding
        if unfolding.left < 0 and not (unfolding.extend() and unfolding.left >= 0):
            raise LimitError(
                f"{place}: the graph uses its regions with so many different shapes that it "
                "unfolds to more than 8 times its size, which is the UNFOLDING limit"
            )
        unfolding.left -= _names(region)


def cost_of(schema: Schema, inputs: Sequence[Value], outputs: Sequence[Value]) -> int:
    """The steps and bytes that computing an operator takes."""
    results = sum([math.prod(one.shape) for one in outputs])
    if any([one.code == DType.SHAPE for one in outputs]):
        return 8 * results  # DIM reads none of its operand's values
    cost: int = 4 * results + sum([one.data.nbytes for one in inputs if one.data is not None])
    if schema.cost:
        factors = [one for one in inputs if one.code != DType.FP8UE8M0]
        first, second, *_ = (*factors, inputs[0], inputs[0])
        cost += schema.cost(first.shape, second.shape, outputs[0].shape)
    return cost


def _names(block: Block) -> int:
    used = sum(1 + len(one.inputs) + len(one.outputs) for one in block.operators)
    return 1 + len(block.inputs) + len(block.outputs) + used
