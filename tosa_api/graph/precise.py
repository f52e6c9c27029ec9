"""The error bounds that go with precise mode's results."""

from __future__ import annotations

from collections.abc import Mapping

from tosa_api._generated.dtypes import KINDS
from tosa_api._generated.enums import RoundingMode
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.core.arrays import Value
from tosa_api.graph.infer import BOUNDS, Inference
from tosa_api.graph.ir import Block, Place


def _bounded(block: Block) -> list[Place]:
    """The operators that write an output whose value the specification leaves some room."""
    found = []
    for position, operator in enumerate(block.operators):
        if SCHEMAS[operator.op].has_bounds and not set(operator.outputs).isdisjoint(block.outputs):
            is_float = KINDS[block.tensors[operator.outputs[0]].tosa_dtype] == "float"
            if is_float or operator.fields.get("rounding_mode") is RoundingMode.INEXACT_ROUND:
                found.append(Place(block, position))
    return found


def tensors_for_bounds(block: Block) -> tuple[str, ...]:
    """The block's outputs, and then the tensors that their bounds are computed from."""
    return (*block.outputs, *(name for place in _bounded(block) for name in place.operator.inputs))


def bounds(inference: Inference, arrays: Mapping[str, Array]) -> list[Array | None]:
    found: dict[str, Array | None] = {}
    values = inference.values
    for place in _bounded(inference.block):
        operator = place.operator
        inputs = [Value(values[n].code, values[n].shape, arrays[n]) for n in operator.inputs]
        outputs = [values[name] for name in operator.outputs]
        results = inference.checker.operation(place, inputs, outputs, BOUNDS).evaluate(
            1, tuned=False
        )
        found.update((name, one.data) for name, one in zip(operator.outputs, results, strict=True))
    return [found.get(name) for name in inference.block.outputs]
