"""An operator's valid tests: for each type row, varied arguments and data that suits its rule."""

from __future__ import annotations

import itertools
from collections.abc import Hashable, Iterator, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

import numpy as np

from tosa_api._generated.dtypes import BITS, BLOCK_VALUES, FLOATS, REALS
from tosa_api._generated.enums import DType
from tosa_api._generated.formulas import FORMULAS
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.accuracy.floats import format_of
from tosa_api.core.arrays import Value
from tosa_api.errors import TosaError
from tosa_api.suites import blocks, data, dot_products, filling, selection, ties
from tosa_api.suites.calls import Use, size_of
from tosa_api.suites.chance import Regime
from tosa_api.suites.largest_sums import largest_sums
from tosa_api.suites.selection import Drawer
from tosa_api.validation import DYNAMIC

#: A style of data.py for each operand in turn.
Recipe = Sequence[str]


class Menu(NamedTuple):
    #: The recipes that the selected uses take in turn, one each.
    everyday: Sequence[Recipe]
    #: Recipes that are all applied to a few uses: of middling size, and with many input elements to
    #: a result.
    extreme: Sequence[Recipe] = ()


_EVERYDAY = [["uniform"], ["scaled"], ["uniform"], ["edges"]]
_EXTREME = [["uniform"], ["few"], ["ramp"], ["peaks"], ["dips"], ["low", "low", "zero"]]
_ANY = Menu(_EVERYDAY, [*_EXTREME, ["high", "low", "uniform"]])
_ANY_FLOATS = _ANY._replace(extreme=[*_ANY.extreme, ["zeros"]])
#: FFTs get data without zeros. With zeros, a result's local error bound may consist only of the
#: rounding residue of cos(pi / 2), and so be too tight.
_TRANSFORMS = Menu([["nonzero"]])
#: The menus of the rules that hold for floats only if nothing overflows or cancels, in any order of
#: evaluation.
_FLOAT_MENUS = {
    "dot_product": Menu([["whole"]]),
    "product": Menu([["near_one"]], [["near_one"], ["units"]]),
    "max_relative": Menu([["uniform"], ["whole"]]),
}
#: For each sum that gets the specification's data sets: its range of terms, and the value of the
#: operator's boolean attributes. In the first range, the rule best tells an fp16 accumulator from
#: an fp32 one.
_SUMS = ((range(48, 91), True), (range(400, 2**20), True), (range(2, 10), False))


class Positive(NamedTuple):
    label: str
    use: Use
    #: Overrides for the test's accuracy criterion: another rule, and some of its numbers.
    rule: str | None = None
    numbers: Mapping[str, int] = {}


class Positives:
    """Makes the valid tests of one type row."""

    def __init__(self, drawer: Drawer, seen: set[Hashable]) -> None:
        self.drawer, self.seen = drawer, seen
        self.target, self.rng = drawer.target, drawer.chance.arrays
        self.schema = SCHEMAS[drawer.op]

    def all(self, with_farthest: bool) -> Iterator[Positive]:
        drawer = self.drawer
        plenty = 1 if self.schema.elementwise and not self.schema.attributes else 2
        small = drawer.some(24 * plenty, drawer.small)
        if not small:
            return
        wide, long = drawer.some(8 * plenty, drawer.wide), drawer.long()
        chosen = selection.covering(small + wide + long, drawer, self.seen)
        for index, use in enumerate(chosen):
            recipes = self._menu(use).everyday
            # Weights may be inputs too, and any other operand may be a constant.
            changed = frozenset(use.unfilled[1:] if index % 4 == 3 else ())
            yield from self._styled(
                use._replace(constants=use.constants ^ changed), recipes[index % len(recipes)]
            )
        yield from self._dynamic(chosen[0])
        for use in drawer.farthest() if with_farthest else ():
            yield from self._large(use)
        for use, arrays in ties.beside_ties(drawer, chosen[0]):
            yield from self._with(use, arrays, "ties")
        if self._rule(chosen[0]) in ("to_block", "from_block"):
            yield from self._block_casts(chosen[0])
        elif self.schema.elementwise:
            yield from self._sweeps(chosen)
        elif self._rule(chosen[0]) != "copy":
            yield from self._extremes(wide or small, long)
        if self._rule(chosen[0]) == "dot_product" and self._has_floats(chosen[0]):
            yield from self._sums(wide or small)
            yield from self._products(small + wide)
        elif self._rule(chosen[0]) == "dot_product":
            for use, arrays in largest_sums(drawer):
                yield from self._with(use, arrays, "largest")

    def few(self) -> Iterator[Positive]:
        """For a row that only combines types which other rows have tested."""
        for use in self.drawer.some(1, self.drawer.small):
            yield from self._styled(use, self._menu(use).everyday[0])
            if self._rule(use) in ("to_block", "from_block"):
                yield from self._block_casts(use)

    def _block_casts(self, use: Use) -> Iterator[Positive]:
        source, result = DType(use.inputs[0].code), DType(use.outputs[0].code)
        vectors: list[tuple[str, Any]]
        if dtype := blocks.block_type(use.inputs, 0):
            vectors = [("sweep", blocks.every_product(dtype))]
        else:
            vectors = list(blocks.to_cast(source, BLOCK_VALUES.get(result, result), self.rng))
        for label, vector in vectors:
            yield Positive(label, filling.with_arrays(use, {0: vector}).checked(self.target))

    def _rule(self, use: Use) -> str | None:
        stated = use.rule(self.target.version)
        return stated.rule if stated else None

    def _has_floats(self, use: Use) -> bool:
        return any(one.code in REALS for one in use.outputs)

    def _menu(self, use: Use) -> Menu:
        rule, usual = self._rule(use) or "", _ANY_FLOATS if use.inputs[0].code in REALS else _ANY
        if not self._has_floats(use):
            return usual
        is_transform = rule == "dot_product" and len(use.outputs) > 1
        return _TRANSFORMS if is_transform else _FLOAT_MENUS.get(rule, usual)

    def _styled(self, use: Use, recipe: Recipe, label: str = "") -> Iterator[Positive]:
        arrays = filling.styled(use, recipe, self.drawer.depth(use), self.rng)
        return self._with(use, arrays, label or recipe[0])

    def _with(self, use: Use, arrays: Mapping[int, Array], label: str) -> Iterator[Positive]:
        if filled := filling.predictable(use, arrays, self.target):
            yield Positive(label, filled)

    def _large(self, use: Use) -> Iterator[Positive]:
        arrays = filling.styled(use, self._menu(use).everyday[0], self.drawer.depth(use), self.rng)
        hints = FORMULAS[use.op].draws
        for position, array in arrays.items():
            # An index must reach the far end.
            if position in use.spans and f"{use.operand(position).name}.within" in hints:
                array.flat[-1] = np.ravel(use.spans[position][1]).astype(array.dtype)[-1]
        return self._with(use, arrays, "large")

    def _dynamic(self, use: Use) -> Iterator[Positive]:
        fixed = {
            i for i in use.constants if use.operand(i).const and use.inputs[i].code != DType.SHAPE
        }
        if fixed and DYNAMIC in self.target.extensions:
            use = use._replace(constants=use.constants - fixed)
            yield from self._styled(use, self._menu(use).everyday[0], "dynamic")

    def _extremes(self, wide: list[Use], long: list[Use]) -> Iterator[Positive]:
        def depth(use: Use) -> int:  # padding adds nothing to it
            return min(self.drawer.depth(use), 3 * size_of(use.inputs[0]) // use.results)

        for uses, enough in ((wide, 12), ([one for one in long if depth(one) > 256], 600)):
            ranked = sorted(uses, key=lambda one: (min(depth(one), enough), min(one.results, 64)))
            for use in itertools.islice({_members(one): one for one in ranked}.values(), 2):
                for recipe in self._menu(use).extreme:
                    yield from self._styled(use, recipe)

    def _sweeps(self, chosen: list[Use]) -> Iterator[Positive]:
        """Every value of narrow operands, or else all pairs of edges and many other values."""
        first = chosen[0]
        is_varied = bool(first.fields) or len(first.unfilled) < len(first.inputs)
        drawn = self.drawer.some(32 if is_varied else 1, self.drawer.small, {"*": [1]})
        variants = [use for use in drawn if self._as_vectors(use, 3)]
        for index, use in enumerate(selection.covering(variants, self.drawer, set(self.seen))[:6]):
            arrays = self._swept(use, is_whole=index == 0)
            if vectors := self._as_vectors(use, len(arrays[use.unfilled[0]])):
                yield from self._with(vectors, arrays, "sweep")
        # A compiler may fold an operator that has such a constant.
        for style in ("zero", "one") if variants and len(first.unfilled) == 2 else ():
            if pair := self._as_vectors(variants[0], 97):
                pair = pair._replace(constants=pair.constants | {pair.unfilled[1]})
                yield from self._styled(pair, ["edges", style], style)

    def _as_vectors(self, use: Use, length: int) -> Use | None:
        vectors = {i: Value(use.inputs[i].code, (length,)) for i in use.unfilled}
        try:
            return use.with_inputs(vectors).checked(self.target) if vectors else None
        except TosaError:
            return None

    def _swept(self, use: Use, is_whole: bool) -> dict[int, Array]:
        requests = [filling.request(use, position) for position in use.unfilled]
        bits = sum(1 if one.dtype is DType.BOOL else BITS[one.dtype] for one in requests)
        if bits <= (16 if is_whole else 8):
            parts = [_combinations([data.every_value(one) for one in requests])]
        else:
            parts = [_combinations([data.edges(one) for one in requests])]
            if len(requests) == 1 and bits > 16:
                parts.append([data.thresholds(requests[0].dtype)])
            vectors = [one._replace(shape=(601,)) for one in requests]
            for style in ("uniform", "scaled", "ties"):
                parts.append([data.filled(style, one, self.rng) for one in vectors])
            if len({one.dtype for one in requests}) == 1 < len(requests):
                parts.append([parts[-1][0]] * len(requests))  # equal operands
        columns = map(np.concatenate, zip(*parts, strict=True))
        return {
            position: one if request.dtype in FLOATS else data.within(one, request, self.rng)
            for position, request, one in zip(use.unfilled, requests, columns, strict=True)
        }

    def _sums(self, wide: list[Use]) -> Iterator[Positive]:
        """The specification's data sets, on sums of several lengths; and infinities."""
        depth = self.drawer.depth
        uses = [self._for_data_sets(depths, flags) for depths, flags in _SUMS]
        for use, s in itertools.product(filter(None, uses), dot_products.SETS):
            filled = filling.with_arrays(use, filling.data_set(use, s, self.target.version))
            yield Positive(f"set{s}", filled, numbers={"s": s})
        if len(wide[0].outputs) == 1:  # a fast transform may spread an infinity as NaN
            use = max(wide, key=lambda one: (min(depth(one), 4), min(one.results, 200)))
            for one in self._styled(use, ["infinities", "positive"]):
                yield one._replace(rule="fp_special")

    def _products(self, uses: list[Use]) -> Iterator[Positive]:
        """Tests of factors that a device must not skip: zero weights, and subnormals of fp8."""
        if not self.schema.product:
            return

        def fitness(use: Use) -> tuple[bool, int]:  # so few terms have exact sums
            sizes = use.results, size_of(use.inputs[0])
            return 2 <= self.drawer.depth(use) <= 64, min(sizes)

        use = max(uses, key=fitness)
        for one in self._styled(use, ["infinities", "sparse"], "sparse"):
            yield one._replace(rule="fp_special")
        for position, factors in enumerate(itertools.permutations(["subnormal", "magnifying"])):
            if not format_of(filling.request(use, position).dtype).may_flush:
                yield from self._styled(use, [*factors, "zero"], "subnormal")

    def _for_data_sets(self, depths: range, flags: bool) -> Use | None:
        """A use with enough results, whose sums have about this many terms."""
        regime = Regime(100, selection.MOST_ELEMENTS // 2, self.drawer.wide.ranks[1:4])
        given = {
            one.name: flags
            for one in self.schema.attributes
            if one.kind == "bool" and not one.private
        }
        nearest: dict[int, Use] = {}
        for use in self.drawer.uses(itertools.repeat(regime, 1500), given):
            if 1 <= use.results / dot_products.MIN_DOT_PRODUCTS <= 4:
                depth = self.drawer.depth(use)
                if depth in depths:
                    return use
                nearest[abs(depth - depths[0])] = use
        return nearest[min(nearest)] if nearest else None


def _members(use: Use) -> Hashable:
    """Its enum members, which change what extreme data gives."""
    return tuple(value for value in use.fields.values() if isinstance(value, Enum))


def _combinations(columns: Sequence[Array]) -> list[Array]:
    places = np.indices([len(column) for column in columns]).reshape(len(columns), -1)
    return [column[place] for column, place in zip(columns, places, strict=True)]
