"""Gives steps their kernels, joining those that one kernel can do in one pass over memory."""

from __future__ import annotations

from tosa_api._generated.enums import DType, NanPropagationMode, Op
from tosa_api._typing import Array
from tosa_api.analysis.budgets import PRODUCTS
from tosa_api.core.arrays import storage_dtype
from tosa_api.runtime import kernel as kernels
from tosa_api.runtime.kernel import Kernel, Packs, is_late
from tosa_api.runtime.steps import MOST_FUSED, Schedule, Step, in_order


class Target:
    """What plans are made for. It keeps the packed constants that they share."""

    def __init__(self, threads: int, tuned: bool) -> None:
        self.threads, self.tuned = threads, tuned
        # By the array's identity, which holding it keeps from reuse, and the shape it is read in.
        self.packed: dict[tuple[int, object], tuple[Packs, Array]] = {}

    def packs(self, schedule: Schedule, step: Step) -> Packs | None:
        if step.op not in PRODUCTS:
            return None
        name = step.members[0].place.operator.inputs[1]
        weight = schedule.values[name]
        if weight.data is None or not schedule.inference.is_constant(name):
            return None
        return self.packed.setdefault((id(weight.data), weight.shape), (Packs(), weight.data))[0]

    def prepare(
        self, schedule: Schedule, step: Step, rescale: Step | None = None, clamp: Step | None = None
    ) -> Kernel | None:
        assert step.operation
        bounds = None
        if clamp and clamp.operation:
            low, high, nan_mode = clamp.operation.attributes
            bounds = (low, high, nan_mode == NanPropagationMode.IGNORE)
        scaling = rescale.operation if rescale else None
        budget = schedule.inference.checker.effort.kernels
        packs, allowance = self.packs(schedule, step), max(budget.left, budget.FREE)
        kernel = kernels.prepare(
            step.operation, packs, self.threads, self.tuned, scaling, bounds, allowance
        )
        if kernel:
            budget.affords(kernel.nbytes + kernel.packed_nbytes)
        return kernel


def fuse_epilogues(schedule: Schedule, target: Target) -> None:
    """Let each product apply the RESCALE and CLAMP that alone read its result."""
    readers = schedule.readers()
    absorbed: set[Step] = set()

    def follower(step: Step, op: Op) -> Step | None:
        found = readers[step.writes[0]]
        if step.writes[0] in schedule.kept or len(found) != 1 or found[0].op is not op:
            return None
        return found[0] if found[0].operation and not is_late(found[0].operation) else None

    for step in schedule.steps:
        if step.op not in PRODUCTS or step.kernel:
            continue
        sums = schedule.values[step.writes[0]]
        rescale = follower(step, Op.RESCALE)
        if rescale and schedule.values[rescale.writes[0]].shape[-1:] != sums.shape[-1:]:
            rescale = None  # a RESHAPE between them changed the channels
        is_sum = not rescale and sums.code in (DType.INT32, DType.INT48)
        clamp = None if is_sum else follower(rescale or step, Op.CLAMP)
        for scaled, clamped in dict.fromkeys([(rescale, clamp), (rescale, None)]):
            tail = [one for one in (scaled, clamped) if one]
            if tail and (kernel := target.prepare(schedule, step, scaled, clamped)):
                step.kernel, step.writes = kernel, tail[-1].writes
                step.members += [one.members[0] for one in tail]
                absorbed.update(tail)
                break
    schedule.steps = [step for step in schedule.steps if step not in absorbed]


def prepare_rest(schedule: Schedule, target: Target) -> None:
    for step in schedule.steps:
        if step.operation and not step.kernel:
            step.kernel = target.prepare(schedule, step)


def _streams(step: Step) -> list[str]:
    return step.reads[: step.kernel.streams] if step.kernel else []


def fuse_chains(schedule: Schedule, target: Target) -> None:
    """Move each elementwise step into the chain that reads it, so its result stays in cache.

    A step that only widens one tensor is repeated in every chain that reads it, since that is
    cheaper than reading the wide result back.
    """
    readers = schedule.readers()
    chains: dict[Step, list[Step]] = {}  # by its last step; the others follow, latest first
    homes: dict[Step, list[Step]] = {}  # the last step of each chain that a step is in
    for step in reversed(schedule.steps):
        if not _streams(step):
            continue
        result = step.writes[0]
        joins = result not in schedule.kept and all(
            result in _streams(reader) and schedule.size(reader.writes[0]) == schedule.size(result)
            for reader in readers[result]
        )
        ends = (
            list(dict.fromkeys(end for one in readers[result] for end in homes[one]))
            if joins
            else []
        )
        if len(ends) > (4 if _widens(schedule, step) else 1) or any(
            len(chains[e]) >= MOST_FUSED for e in ends
        ):
            ends = []
        homes[step] = ends or [step]
        for end in homes[step]:
            chains.setdefault(end, []).append(step)
    schedule.steps = [
        _chain(chains[step][::-1], target) if len(chains.get(step, ())) > 1 else step
        for step in schedule.steps
        if step in chains or step not in homes
    ]


def _widens(schedule: Schedule, step: Step) -> bool:
    operand, result = (schedule.values[names[0]] for names in (step.reads, step.writes))
    wider = storage_dtype(result.code).itemsize > storage_dtype(operand.code).itemsize
    return wider and len(_streams(step)) == 1


def _chain(links: list[Step], target: Target) -> Step:
    results = [link.writes[0] for link in links]
    reads = list(
        dict.fromkeys(name for link in links for name in _streams(link) if name not in results)
    )
    numbers = {name: number for number, name in enumerate(reads + results)}
    sources = [[numbers[name] for name in _streams(link)] for link in links]
    fused = Step(in_order(one for link in links for one in link.members), None, reads, results[-1:])
    members = [link.kernel for link in links if link.kernel]
    fused.kernel = kernels.chain(members, sources, len(reads), target.threads)
    return fused
