"""Drops the operators that nothing reads, unless running them could fail."""

from __future__ import annotations

from tosa_api.analysis.inference import Checked, Inference
from tosa_api.ir.records import Block
from tosa_api.ir.rewriter import pruned


def prune(inference: Inference) -> Block:
    block, remaining = inference.block, inference.remaining
    read = {name for checked in remaining for name in checked.operator.inputs}.union(block.outputs)
    if not any(
        _cannot_fail(checked) for checked in remaining if read.isdisjoint(checked.operator.outputs)
    ):
        return block
    idle = {
        name for checked in remaining if _cannot_fail(checked) for name in checked.operator.outputs
    }
    return pruned(block.derived(), lambda operator: not idle.isdisjoint(operator.outputs))


def _cannot_fail(checked: Checked) -> bool:
    """Whether it is a native operator that has passed its checks and has no rule left to break."""
    return not (checked.operation is None or checked.operation.is_late or checked.schema.can_fail)
