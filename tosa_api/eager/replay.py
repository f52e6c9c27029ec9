"""Runs a graph's branch or loop part as a function, for `apply`."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import DType
from tosa_api.core import eager
from tosa_api.core.arrays import value_of
from tosa_api.eager import factory
from tosa_api.eager.trace import Recorder
from tosa_api.eager.traced import Traced
from tosa_api.errors import ValidationError
from tosa_api.hooks.constants import int48
from tosa_api.ir.records import Block, not_computable


def replay(block: Block, *inputs: Any) -> list[Any]:
    """Call a block's operators one by one, so that tracing and variables work as in a function."""
    recorder = eager.active_recorder()
    if isinstance(recorder, Recorder) and recorder.trace.is_edit and _takes(block, inputs):
        # Copying, unlike calling each operator, keeps the tensors' names.
        return [recorder.traced(name) for name in recorder.copy(block, inputs)]
    values: dict[str, Any] = {}

    def write(names: Sequence[str], tensors: Sequence[Any]) -> None:
        if len(names) != len(tensors):
            raise ValidationError(f"{block.name!r}: {len(tensors)} tensors for {list(names)}")
        values.update(zip(names, tensors, strict=True))

    for tensor in block.tensors.values():
        if tensor.block_scale:
            raise not_computable(f"block {block.name!r}", tensor)
    write(block.inputs, inputs)
    for tensor, given in zip(_look_up(block, block.tensors, block.inputs), inputs, strict=True):
        if tensor.tosa_dtype in BLOCK_VALUES and value_of(given).code not in BLOCK_VALUES:
            raise ValidationError(f"{block.name!r}: input {tensor.name!r} lacks its block scales")
    for operator in block.operators:
        types = [one.tosa_dtype for one in _look_up(block, block.tensors, operator.outputs)]
        operands = _look_up(block, values, operator.inputs)
        results = factory.call(operator.op, operands, operator.fields, types[0] if types else None)
        write(
            operator.outputs,
            [int48(x) if t is DType.INT48 else x for x, t in zip(results, types, strict=False)],
        )
    return _look_up(block, values, block.outputs)


def _takes(block: Block, inputs: Sequence[Any]) -> bool:
    """Whether the inputs are traced values of exactly the block's declared types and shapes."""
    found = [(one.code, one.shape) if isinstance(one, Traced) else None for one in inputs]
    tensors = _look_up(block, block.tensors, block.inputs)
    return found == [(one.tosa_dtype, one.shape) for one in tensors]


def _look_up(block: Block, known: Mapping[str, Any], names: Sequence[str]) -> list[Any]:
    if missing := [name for name in names if name not in known]:
        raise ValidationError(f"{block.name!r}: tensors {missing} are not declared or not written")
    return [known[name] for name in names]


Block.replay = replay
