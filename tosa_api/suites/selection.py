"""Draws many valid uses of one type row, and keeps few that differ in many ways."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterable, Iterator, Mapping
from enum import Enum
from typing import Any

import numpy as np

from tosa_api._generated.dtypes import RANGES
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.formulas import FORMULAS
from tosa_api._generated.schema import SCHEMAS
from tosa_api.core.operation import level_limits
from tosa_api.errors import TosaError
from tosa_api.suites.calls import SENSELESS, Use, size_of
from tosa_api.suites.chance import Chance, Regime
from tosa_api.suites.drawing import Draw, Row
from tosa_api.suites.target import Target

#: No test has a larger tensor, or more steps of work: a device may be a slow simulator.
MOST_ELEMENTS, MOST_WORK = 150_000, 1_500_000
#: Sizes that overflow an 8-bit counter, and a size that overflows a 16-bit one.
LONG, VERY_LONG = range(601, 1100, 2), 66_001
#: The most uses that are kept for one type row.
MOST_USES = 24
#: How many draws may fail for each that is wanted.
PATIENCE = 8


class Drawer:
    """Draws random valid uses of an operator, for one type row."""

    def __init__(self, op: Op, row: Row, target: Target, chance: Chance) -> None:
        self.op, self.row, self.target, self.chance = op, row, target, chance
        ranks = range(min(level_limits(target.level)["MAX_RANK"], 8) + 1)
        self.small, self.wide = Regime(7, 400, ranks), Regime(48, 4000, ranks[1:])
        self.thin = Regime(3, 6000, ranks[1:4])

    def unchecked(self, regime: Regime, given: Mapping[str, Any] = {}) -> Use | None:
        self.chance.start(regime)
        try:
            return Draw(self.op, self.row, self.target, self.chance, given).use()
        except SENSELESS:
            return None

    def uses(self, regimes: Iterable[Regime], given: Mapping[str, Any] = {}) -> Iterator[Use]:
        """Draw one use in each regime, and yield those that are valid and not too large."""
        for regime in regimes:
            use = self.unchecked(regime, given)
            if use is None or max(map(size_of, use.inputs)) > MOST_ELEMENTS:
                continue
            try:
                use = use.checked(self.target)
            except TosaError:
                continue
            if use.results <= MOST_ELEMENTS and use.results * self.depth(use) <= MOST_WORK:
                yield use

    def some(self, count: int, regime: Regime, given: Mapping[str, Any] = {}) -> list[Use]:
        regimes = itertools.repeat(regime, PATIENCE * max(count, 8))
        return list(itertools.islice(self.uses(regimes, given), count))

    def stretched(self, count: int, regime: Regime) -> list[Use]:
        """Up to `count` uses in which a size, stride or padding reaches `regime.stretched`."""
        drawn = self.uses(itertools.repeat(regime, 3 * count + 6))
        return list(
            itertools.islice((one for one in drawn if _reach(one) >= regime.stretched), count)
        )

    def slots(self, regime: Regime) -> range:
        """The numbers of the sizes that are drawn for one use, as `Regime.slots` takes them."""
        counts = []
        for _ in range(4):
            self.unchecked(regime)
            counts.append(self.chance.slots)
        return range(max(counts))

    def long(self) -> list[Use]:
        """Uses in which one size is taken from LONG: up to four for each size that is drawn."""
        regimes = (
            self.thin._replace(slots=(slot,), stretched=self.chance.one_of(*LONG))
            for slot in self.slots(self.thin)
        )
        return [use for regime in regimes for use in self.stretched(4, regime)]

    def farthest(self) -> Iterator[Use]:
        """Each size in turn beyond 16 bits, or else at a limit of level 8K."""
        limits, least = level_limits("8K"), Regime(1, MOST_ELEMENTS, range(2, 3))
        sizes = [VERY_LONG, limits["MAX_KERNEL"], limits["MAX_SCALE"]]
        for slot in self.slots(least)[: 1 if SCHEMAS[self.op].elementwise else None]:
            found = (
                self.stretched(1, least._replace(slots=(slot,), stretched=size)) for size in sizes
            )
            yield from next(filter(None, found), ())
        if SCHEMAS[self.op].elementwise and FORMULAS[self.op].dimensions:
            # A constant may have a value for each place on the last axis.
            uses = self.uses(itertools.repeat(least._replace(slots=(1,), stretched=VERY_LONG), 32))
            yield from itertools.islice(filter(_has_long_constant, uses), 1)

    def depth(self, use: Use) -> int:
        return use.depth(self.target.version)


def _has_long_constant(use: Use) -> bool:
    return any(size_of(use.inputs[position]) >= VERY_LONG for position in use.constants)


def _reach(use: Use) -> int:
    """The largest of its sizes, strides and paddings."""
    vectors = [one.shape for one in (*use.inputs, *use.outputs)]
    vectors += [one for one in use.fields.values() if isinstance(one, tuple)]
    vectors += [
        one.data.tolist() for one in use.inputs if one.code == DType.SHAPE and one.data is not None
    ]
    return max(itertools.chain([0], *vectors))


def modes(use: Use) -> list[Hashable]:
    """Its flags and enum members."""
    return [item for item in use.fields.items() if isinstance(item[1], bool | Enum)]


def ranks(use: Use) -> set[Hashable]:
    """The use's rank, input count and axis: traits to cover once per operator, not in each row."""
    rank = len(use.inputs[0].shape)
    return {("rank", rank), ("inputs", len(use.inputs)), ("axis", rank, use.fields.get("axis"))}


def traits(use: Use, depth: int) -> set[Hashable]:
    """The features of a use that its row's tests should cover: sizes, broadcasts and attributes."""
    call, formulas = use.call, FORMULAS[use.op]
    found: set[Hashable] = {(name, _size_class(call[name])) for name in formulas.dimensions}
    found.add(("depth", _size_class(depth)))
    if not formulas.dimensions:
        found.add(("last", _size_class((1, *use.inputs[0].shape)[-1])))
    for position, value in enumerate(use.inputs[:8]):
        if value.data is not None and use.operand(position).const:
            found |= _classes(
                position, value.data.ravel()[:6].tolist(), RANGES.get(DType(value.code))
            )
        elif position < formulas.streams > 1:
            found.add((position, "broadcast", value.shape != use.outputs[0].shape))
    if formulas.streams > 1:
        found.add(
            tuple(one.shape != use.outputs[0].shape for one in use.inputs[: formulas.streams])
        )
    for name, value in use.fields.items():
        if not isinstance(value, bool | Enum):
            found |= _classes(name, np.ravel(value)[:6].tolist(), None)
    flags = modes(use)
    return found | use.choices | {*itertools.combinations(flags, 2), *flags}


def _size_class(size: int) -> int:
    return sum(size > limit for limit in (1, 2, 8, 256))


def _classes(name: Hashable, values: list[float], span: range | None) -> set[Hashable]:
    ends = (span[0], span[-1]) if span else ()
    return {
        (name, index, value if value in ends else max(-2, min(value, 2)) // 1)
        for index, value in enumerate(values)
    }


def covering(uses: list[Use], drawer: Drawer, seen: set[Hashable]) -> list[Use]:
    """A few uses that have all the traits between them, chosen greedily, up to MOST_USES.

    `seen` holds the `ranks` traits that earlier rows have covered, and is updated.
    """
    waiting = [(traits(use, drawer.depth(use)) | ranks(use) - seen, use) for use in uses]
    chosen: list[Use] = []
    while waiting and len(chosen) < MOST_USES:
        # The use with the most new traits. Of equals, the one with the most results, up to 64.
        new, best = max(waiting, key=lambda one: (len(one[0]), min(one[1].results, 64)))
        chosen.append(best)
        seen |= ranks(best)
        waiting = [(left - new, use) for left, use in waiting if left - new]
    return chosen
