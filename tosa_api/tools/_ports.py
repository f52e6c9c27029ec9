"""Pairs two graphs' inputs, outputs or variables, never by whether their values agree."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

from tosa_api._generated.enums import Op

Pair = tuple[str, str]

_STEMS = "|".join(
    (
        *("arg", "t", "tensor", "layer", "node", "val", "value", "var", "variable", "result"),
        *("(tosa)?input", "(tosa)?output", *(op.name for op in Op)),
    )
)
#: What exporters make up. Unlike these, `p3` and `scale_2` mean something to whoever chose them.
_MADE_UP = re.compile(rf"%?[0-9]+|({_STEMS})[-_][0-9]+|%arg[0-9]+|(aten|tosa)_.+", re.IGNORECASE)


def is_made_up(name: str) -> bool:
    return bool(_MADE_UP.fullmatch(name))


def pair_ports(
    names: Sequence[str], keys: Sequence[str], are_twins: Callable[[str], bool] = lambda _: False
) -> list[Pair]:
    """By name, and the rest by position.

    A generated name, such as `output_0`, is ignored if the two sides have different sets of such
    names, unless `are_twins` says that both graphs compute it alike.
    """
    made_up = [set(filter(is_made_up, side)) for side in (names, keys)]
    accidents = made_up[0] if made_up[0] != made_up[1] else set()
    shared = (Counter(names) & Counter(keys)).elements()
    named = [name for name in shared if name not in accidents or are_twins(name)]
    rest = zip(unused(names, named), unused(keys, named), strict=False)
    return [*((name, name) for name in named), *rest]


def unused(names: Sequence[str], used: Iterable[str]) -> list[str]:
    """A graph may list an output twice, and each use then takes one."""
    counts, left = Counter(used), []
    for name in names:
        counts[name] -= 1
        if counts[name] < 0:
            left.append(name)
    return left
