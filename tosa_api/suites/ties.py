"""Products that a `shift` leaves just beside a tie, which only exact arithmetic rounds right."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

import numpy as np

from tosa_api._generated.dtypes import BITS, FLOATS
from tosa_api._generated.enums import DType
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.core.arrays import storage_dtype
from tosa_api.suites import data, filling
from tosa_api.suites.calls import Use
from tosa_api.suites.selection import Drawer, modes

LENGTH, DRAWS = 48, 96


def beside_ties(drawer: Drawer, sample: Use) -> Iterator[tuple[Use, dict[int, Array]]]:
    """For each mode of an operator that shifts the product of its first two inputs."""
    inputs, code = SCHEMAS[drawer.op].inputs, DType(sample.inputs[0].code)
    # Narrower operands are swept whole.
    if code in FLOATS or BITS[code] <= 8 or all(one.name != "shift" for one in inputs):
        return
    signed = {inputs[0].unsigned_by: False} if inputs[0].unsigned_by else {}  # so no zero point
    best: dict[Hashable, tuple[tuple[int, int], Use, dict[int, Array]]] = {}
    for use in drawer.some(DRAWS, drawer.small, {"*": [LENGTH], **signed}):
        rule = use.rule(drawer.target.version)
        is_exact = not rule or rule.rule != "rescale_inexact"
        if is_exact and all(use.inputs[i].shape == (LENGTH,) for i in use.unfilled):
            score, arrays = _operands(use, drawer.chance.arrays)
            if score > best.get(mode := tuple(modes(use)), ((0, 0),))[0]:
                best[mode] = score, use, arrays
    yield from ((use, arrays) for _, use, arrays in best.values())


def _operands(use: Use, rng: np.random.Generator) -> tuple[tuple[int, int], dict[int, Array]]:
    """A score, and operands whose products lie beside ties.

    The score is how many of the products fp64 would round wrongly (at most 8), and how many fp32
    would.
    """
    arrays = {i: one | 1 for i, one in filling.styled(use, ["uniform"], 1, rng).items()}
    factors, shifts, least, most = (
        np.resize(np.asarray(one, np.int64), LENGTH)
        for one in (arrays.get(1, use.inputs[1].data), use.call["shift"].values(), *use.spans[0])
    )
    reach = data.span_of(DType(use.outputs[0].code))[1]
    columns = zip(*(one.tolist() for one in (factors, shifts, least, most)), strict=True)
    values = np.array([_beside_a_tie(m, s, (a, b), reach, rng) for m, s, a, b in columns])
    exact = ((2 * values.astype(object) * factors >> shifts) + 1) >> 1
    in_fp64, in_fp32 = (
        np.floor(values.astype(held) * (factors * 0.5**shifts).astype(held) + np.float64(0.5))
        for held in (np.float64, np.float32)
    )
    score = min(int(np.sum(in_fp64 != exact)), 8), int(np.sum(in_fp32 != exact))
    return score, arrays | {0: values.astype(storage_dtype(use.inputs[0].code))}


def _beside_a_tie(
    factor: int, shift: int, span: tuple[int, int], reach: int, rng: np.random.Generator
) -> int:
    """A value in `span` for which value * factor / 2**shift is near a tie, and within `reach`."""
    if not factor or not shift:
        return 0
    unit, most = 1 << shift, min(span[1], ((reach - 1) << shift) // abs(factor))
    least = max(span[0], -most)
    start = int(rng.integers(least, most, endpoint=True))
    if factor % 2:  # it has an inverse, so the product can miss the tie by exactly 1
        remainder = unit // 2 + (1 if rng.random() < 0.25 else -1)
        value = start + (remainder * pow(factor, -1, unit) - start + unit // 2) % unit - unit // 2
        if least <= value <= most:
            return value
    tie = start * factor // unit * unit + unit // 2
    return min(max(tie // factor + int(rng.integers(2)), least), most)
