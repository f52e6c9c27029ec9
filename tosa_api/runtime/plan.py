"""A graph, ready to run for one set of input sizes.

An inference is a block that has been checked for those sizes, with every tensor's shape.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from tosa_api.analysis.checker import ORDINARY, Checker
from tosa_api.analysis.inference import Inference
from tosa_api.core.arrays import Value
from tosa_api.hooks.variables import Variables
from tosa_api.passes.pipeline import Pipeline
from tosa_api.runtime.assembly import Assembly
from tosa_api.runtime.fusion import choose_kernels
from tosa_api.runtime.grouping import group_rows
from tosa_api.runtime.kernel import Packs
from tosa_api.runtime.pairing import PairLoop
from tosa_api.runtime.program import Program
from tosa_api.runtime.schedule import Schedule
from tosa_api.runtime.slices import view_slices
from tosa_api.runtime.state import State
from tosa_api.runtime.storage import place_buffers
from tosa_api.runtime.strides import fold_copies
from tosa_api.runtime.supply import KernelSupply
from tosa_api.runtime.tails import add_tails
from tosa_api.runtime.workspaces import Workspaces

#: About what a plan holds for each operator: its checked node, its kernel and their records.
OPERATOR_BYTES = 2560


class Planner:
    """Makes a graph's plans, and holds what they share."""

    def __init__(self, checker: Checker, threads: int, unsigned: frozenset[str]) -> None:
        """Tensors named in `unsigned` come and go as unsigned arrays."""
        self.checker, self.threads, self.unsigned = checker, threads, unsigned
        self.optimises = checker.tuned and checker.mode == ORDINARY
        self.packs: dict[object, tuple[Packs, Value]] = {}
        self.pairs: dict[object, PairLoop] = {}
        self.workspaces = Workspaces()
        self.state = State(Variables(checker.variables), checker.mode != ORDINARY)

    def port(self, name: str, value: Value) -> tuple[np.dtype[Any], tuple[int, ...]]:
        dtype = self.checker.storage_dtype(value.code)
        dtype = np.dtype(f"u{dtype.itemsize}") if name in self.unsigned else dtype
        return dtype, self.checker.held_shape(value)


class Plan:
    """Computes the outputs of a complete inference, which stand for the `wanted` tensors."""

    def __init__(self, planner: Planner, inference: Inference, wanted: Sequence[str]) -> None:
        self.inference, self.wanted = inference, tuple(wanted)
        supply = KernelSupply(planner.checker, planner.packs, planner.pairs, planner.threads)
        routines = _routines(planner, inference, supply)
        self.steps = routines[0][0].steps
        self.program = Program(
            Assembly(routines),
            [planner.port(name, inference.values[name]) for name in inference.block.inputs],
            list(map(planner.port, wanted, inference.outputs)),
            planner.workspaces,
            planner.state,
            planner.threads,
        )
        #: The memory that dropping it would free.
        self.nbytes = supply.nbytes + sum([_nbytes(one[0].inference) for one in routines])


def _routines(
    planner: Planner, main: Inference, supply: KernelSupply
) -> list[tuple[Schedule, int, dict[int, int]]]:
    """Each block's schedule, its depth, and its regions' routine numbers by `id(region)`.

    The main block is first. A region that several operators run is planned once for each depth.
    """
    waiting, numbers, routines = [(main, 0)], {}, []
    for inference, depth in waiting:
        final = Pipeline(inference, planner.optimises).finish() if depth else inference
        schedule = Schedule(final, views=planner.optimises)
        choose_kernels(schedule, supply, fuses=planner.optimises)
        if planner.optimises:
            group_rows(schedule, supply)
            fold_copies(schedule, supply)
            add_tails(schedule, supply)
            view_slices(schedule)
        place_buffers(schedule, is_main=not depth)
        calls = {}
        for region in schedule.regions:
            if (id(region), depth) not in numbers:
                numbers[id(region), depth] = len(waiting)
                waiting.append((region, depth + 1))
            calls[id(region)] = numbers[id(region), depth]
        routines.append((schedule, depth, calls))
    return routines


def _nbytes(inference: Inference) -> int:
    return OPERATOR_BYTES * (len(inference.remaining) + 1) + inference.derived_bytes
