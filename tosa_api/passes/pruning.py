"""Drops the operators that nothing reads, unless running them could fail."""

from __future__ import annotations

from tosa_api.analysis.inference import Checked, Inference
from tosa_api.ir.records import Block
from tosa_api.ir.rewriter import pruned


def prune(inference: Inference) -> Block:
    block, steps = inference.block, inference.steps
    read = {name for step in steps for name in step.operator.inputs}.union(block.outputs)
    if not any(_cannot_fail(step) for step in steps if read.isdisjoint(step.operator.outputs)):
        return block
    idle = {name for step in steps if _cannot_fail(step) for name in step.operator.outputs}
    return pruned(block.derived(), lambda operator: not idle.isdisjoint(operator.outputs))


def _cannot_fail(step: Checked) -> bool:
    """Only the core's operators have an operation, once all their rules on shapes have held."""
    return not (step.operation is None or step.operation.is_late or step.schema.can_fail)
