"""A block as a function: computed at once, or copied into the trace that calls it."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from typing import Any

from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.analysis import ports
from tosa_api.analysis.checker import Checker, EnoughFaults
from tosa_api.analysis.inference import Inference
from tosa_api.core.arrays import Value
from tosa_api.eager.checking import has_unknown_size
from tosa_api.eager.evaluation import evaluate
from tosa_api.eager.trace import Recorder
from tosa_api.eager.traced import Traced
from tosa_api.editing.wiring import check_declarations, check_wiring, declarations
from tosa_api.errors import TosaError, UnpredictableError, UnsupportedError, ValidationError
from tosa_api.hooks import calls, variables
from tosa_api.ir.records import SIGNED, Block, Tensor
from tosa_api.passes.specialising import resolve


def computed(block: Block, version: str | None, given: Sequence[Any]) -> list[Array]:
    inputs, outputs = _ports(block, given)
    values = [ports.accept(tensor, one) for tensor, one in zip(inputs, given, strict=True)]
    if _is_dynamic(block) or any(one.code == DType.SHAPE for one in values):
        _check_sizes(block, version, values)
    for name, operator in declarations(block).items():
        variables.check_joins_scope(name, variables.declared_by(operator.fields))
    results = map(calls.owned, evaluate(block, values, version))
    return [
        array
        if tensor.tosa_dtype in BLOCK_VALUES
        else (array.reshape(()) if tensor.shape == () else array).view(tensor.dtype)
        for tensor, array in zip(outputs, results, strict=True)
    ]


def copied(
    recorder: Recorder, block: Block, version: str | None, given: Sequence[Any]
) -> list[Traced]:
    check_wiring(block)
    inputs, outputs = _ports(block, given)
    values = [_accepted(tensor, one) for tensor, one in zip(inputs, given, strict=True)]
    declared = declarations(block)
    check_declarations(declared, recorder.trace.declarations)
    recorder.trace.copied_declarations |= declared
    if _is_dynamic(block) and not any(map(has_unknown_size, values)):
        block = _static(block, version, values)
    names = recorder.copy(block, values)
    return [recorder.traced(n, tensor.unsigned) for n, tensor in zip(names, outputs, strict=True)]


def is_refusal(fault: TosaError) -> bool:
    """Whether a fault rejects the graph even in a branch not taken. Most REQUIREs do not."""
    return not isinstance(fault, UnpredictableError) or fault.rule == "variable_mismatch"


def _is_dynamic(block: Block) -> bool:
    tensors = (one for part in block.walk() for one in part.tensors.values())
    return any(one.shape is None or None in one.shape for one in tensors)


def _check_sizes(block: Block, version: str | None, values: Sequence[Value]) -> None:
    """Check the whole block for these inputs' sizes. A run checks only the regions it enters."""
    found: list[TosaError] = []
    with contextlib.suppress(EnoughFaults):
        Inference(block, _sizes(block, values), Checker(block, version, faults=found))
    for fault in filter(is_refusal, found):
        raise fault


def _ports(block: Block, given: Sequence[Any]) -> tuple[Sequence[Tensor], Sequence[Tensor]]:
    if len(given) == 1 and isinstance(given[0], list | tuple | dict):
        types = [block.tensors[name].tosa_dtype for name in block.inputs]
        if types != [DType.SHAPE]:
            raise ValidationError("a graph takes each input as an argument; write graph(*inputs)")
    unsigned = ports.unsigned_tensors(block)
    inputs = ports.ports(block, block.inputs, unsigned)
    ports.in_order(inputs, given)
    return inputs, ports.ports(block, block.outputs, unsigned)


def _accepted(tensor: Tensor, given: Any) -> Value:
    if not isinstance(given, Traced):
        return ports.accept(tensor, given)
    dtype = DType(given.code)
    fits = (SIGNED.get(dtype, dtype) if tensor.unsigned else dtype) is tensor.tosa_dtype
    # A size that the graph states must be known, since nothing would check it later.
    fits &= tensor.shape is None or (
        calls.shapes_agree(given.shape, tensor.shape)
        and given.shape is not None
        and all(b is None or a is not None for a, b in zip(given.shape, tensor.shape, strict=True))
    )
    if not fits:
        taken = "u" * tensor.unsigned + calls.describe([Value(tensor.tosa_dtype, tensor.shape)])
        is_unmarked = (dtype, tensor.tosa_dtype) == (DType.INT64, DType.INT48)
        raise ValidationError(
            f"input {tensor.name!r} is {calls.describe([given])}, but the graph takes {taken}"
            + "; to trace an int48 tensor, mark its array with int48()" * is_unmarked
            + '; to trace an mxint8 tensor, give placeholder(shape, "mxint8")'
            * ((dtype, tensor.tosa_dtype) == (DType.INT8, DType.MXINT8))
            + ports.UNSIGNED_CAUSE
            * (SIGNED.get(dtype) is tensor.tosa_dtype and not tensor.unsigned)
        )
    return given


def _sizes(block: Block, values: Sequence[Value]) -> list[Value]:
    return [
        Value(block.tensors[name].tosa_dtype, v.shape, v.data if v.code == DType.SHAPE else None)
        for name, v in zip(block.inputs, values, strict=True)
    ]


def _static(block: Block, version: str | None, values: Sequence[Value]) -> Block:
    """The block with static sizes for these inputs; unchanged if some size stays unknown."""
    try:
        return resolve(Inference(block, _sizes(block, values), Checker(block, version)))
    except UnsupportedError:
        return block
