"""Puts a block's operators in an order in which they can run."""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from tosa_api._generated.schema import SCHEMAS
from tosa_api.ir.records import Operator


def runnable_order(operators: Sequence[Operator]) -> tuple[Operator, ...]:
    """A stable topological sort. Operators on or behind a cycle come last, as they stood."""
    writers: dict[str, int] = {}
    for index, operator in enumerate(operators):
        for name in operator.outputs:
            writers.setdefault(name, index)
    for index, operator in enumerate(operators):
        for name in operator.inputs:
            if writers.get(name, -1) > index:
                return tuple(operators[i] for i in _sorted(operators, writers))
    return tuple(operators)


def _uses_state(operator: Operator) -> bool:
    return bool(SCHEMAS[operator.op].state or operator.regions)


def _sorted(operators: Sequence[Operator], writers: dict[str, int]) -> list[int]:
    """Those that may touch variables keep their order, unless the data contradicts it."""
    readers = defaultdict(list)
    missing = [0] * len(operators)
    for index, operator in enumerate(operators):
        for name in operator.inputs:
            if name in writers:
                readers[writers[name]].append(index)
                missing[index] += 1
    effects = [index for index, operator in enumerate(operators) if _uses_state(operator)]
    following = dict(pairwise(effects))
    previous = {later: earlier for earlier, later in following.items()}

    done: dict[int, None] = {}
    ready = [index for index, count in enumerate(missing) if not count]
    held: list[int] = []
    while ready or held:
        overtaking = not ready
        index = heapq.heappop(ready or held)
        if index in done:
            continue
        if not overtaking and index in previous and previous[index] not in done:
            heapq.heappush(held, index)
            continue
        done[index] = None
        for reader in readers[index]:
            missing[reader] -= 1
            if not missing[reader]:
                heapq.heappush(ready, reader)
        if index in following and not missing[following[index]]:
            heapq.heappush(ready, following[index])
    return [*done, *(index for index in range(len(operators)) if index not in done)]
