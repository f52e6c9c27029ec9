"""Integer sums as large as the accumulator holds, or as a test's size allows."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator

from tosa_api._generated.enums import DType
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.suites import data, filling
from tosa_api.suites.calls import Use, size_of
from tosa_api.suites.chance import Regime
from tosa_api.suites.selection import MOST_ELEMENTS, Drawer

#: A level limits a kernel's sides, so a window needs two long ones.
SIDE = math.isqrt(MOST_ELEMENTS)
TERMS = SIDE * SIDE


def largest_sums(drawer: Drawer) -> Iterator[tuple[Use, dict[int, Array]]]:
    """Uses and their data, for the most negative sum and for the most positive."""
    uses = _deepest(drawer)
    if not uses:
        return
    limit = data.span_of(uses[0].fields.get("acc_type") or DType(uses[0].outputs[0].code))[1]
    ranked = sorted(((*one, use) for use in uses for one in _terms(use)), key=lambda one: one[0])
    for term, ends, use in (ranked[0], ranked[-1]):
        if term and (count := limit // abs(term)) > 1:
            arrays = filling.styled(use, ["zero"], 1, drawer.chance.arrays)
            for position, end in enumerate(ends):
                arrays[position][...] = end
            arrays[0].reshape(-1)[count:] = _zero_point(use, 0)
            yield use, arrays


def _deepest(drawer: Drawer) -> list[Use]:
    """Valid uses in which one result sums the whole first input, of TERMS elements."""
    least = Regime(1, MOST_ELEMENTS, range(1, 2))
    slots = drawer.slots(least)
    regimes = [least._replace(slots=(slot,), stretched=TERMS) for slot in slots]
    regimes += [
        least._replace(slots=two, stretched=SIDE) for two in itertools.combinations(slots, 2)
    ]

    unpadded = {
        one.name: one.default
        for one in SCHEMAS[drawer.op].attributes
        if one.kind == "ints" and one.default is not None
    }

    def deep(regime: Regime, draws: int) -> list[Use]:
        uses = drawer.uses(itertools.repeat(regime, draws), unpadded)
        return [one for one in uses if drawer.depth(one) == size_of(one.inputs[0]) == TERMS]

    for regime in regimes * 24:  # a draw may have chosen a window of its own
        if found := deep(regime, 1):
            return found + deep(regime, 24)
    return []


def _zero_point(use: Use, position: int) -> int:
    argument = use.call.get(f"{use.operand(position).name}_zp")
    return 0 if argument is None else int(argument[0])


def _terms(use: Use) -> list[tuple[int, tuple[int, ...]]]:
    """Each combination of the factors' least and greatest values, after the term that it gives."""
    factors = range(2 if SCHEMAS[use.op].product else 1)
    zeros = [_zero_point(use, position) for position in factors]
    return [
        (math.prod(end - zero for end, zero in zip(ends, zeros, strict=True)), ends)
        for ends in itertools.product(*(map(int, use.spans[position]) for position in factors))
    ]
