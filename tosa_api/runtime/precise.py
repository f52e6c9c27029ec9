"""The error bounds that go with precise mode's results."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tosa_api._generated.dtypes import BLOCK_VALUES, FLOATS
from tosa_api._generated.enums import Op, RoundingMode
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.analysis.checker import BOUNDS
from tosa_api.analysis.inference import Inference
from tosa_api.core.arrays import Value
from tosa_api.core.operation import Watch
from tosa_api.ir.records import Block, Place


def _bounded(block: Block, wanted: Sequence[str]) -> list[Place]:
    """The operators that write a wanted tensor and whose results may be inexact by the spec."""
    found, names = [], set(wanted)
    for position, operator in enumerate(block.operators):
        if SCHEMAS[operator.op].has_bounds and not names.isdisjoint(operator.outputs):
            dtype = block.tensors[operator.outputs[0]].tosa_dtype
            is_float = dtype in FLOATS
            if operator.op is Op.CAST:
                is_float = block.tensors[operator.inputs[0]].tosa_dtype in BLOCK_VALUES
            if is_float or operator.fields.get("rounding_mode") is RoundingMode.INEXACT_ROUND:
                found.append(Place(block, position))
    return found


def operands(block: Block, wanted: Sequence[str]) -> tuple[str, ...]:
    """The tensors that the bounds of the wanted ones are computed from."""
    return tuple(name for place in _bounded(block, wanted) for name in place.operator.inputs)


def bounds(
    inference: Inference, wanted: Sequence[str], arrays: Mapping[str, Array], watch: Watch
) -> list[Array | None]:
    found: dict[str, Array | None] = {}
    values = inference.values
    for place in _bounded(inference.block, wanted):
        operator = place.operator
        inputs = [Value(values[n].code, values[n].shape, arrays[n]) for n in operator.inputs]
        outputs = [values[name] for name in operator.outputs]
        operation = inference.checker.operation(place, inputs, outputs, BOUNDS)
        results = operation.evaluate(1, tuned=False, watch=watch)
        found.update((name, one.data) for name, one in zip(operator.outputs, results, strict=True))
    return [found.get(name) for name in wanted]
