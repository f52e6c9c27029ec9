"""Lets elementwise operators broadcast what a TILE would have repeated for them."""

from __future__ import annotations

from tosa_api._generated.enums import Op
from tosa_api.analysis.inference import Checked, Inference
from tosa_api.ir.honours import Honours
from tosa_api.ir.records import Block, Shape
from tosa_api.ir.rewriter import Rewriter

_HONOURS = Honours()


def broadcast_tiles(inference: Inference) -> Block:
    """A TILE that nothing reads afterwards is left for pruning."""
    sources: dict[str, tuple[str, Shape]] = {}
    changed: dict[int, tuple[str, ...]] = {}
    for checked in inference.remaining:
        operator = checked.operator
        if checked.operation is None:
            continue
        if operator.op is Op.TILE and _HONOURS(operator) and not checked.operation.needs_plain:
            before, after = _shape(checked, 0), checked.outputs[0].shape or ()
            if all(size in (1, tiled) for size, tiled in zip(before, after, strict=True)):
                sources[operator.outputs[0]] = operator.inputs[0], before
        elif sources and checked.schema.meaning == "scalar":
            inputs = _untiled(checked, checked.operation.streams, sources)
            if inputs != operator.inputs:
                changed[checked.position] = inputs
    if not changed:
        return inference.block
    new = Rewriter(inference.block)
    for operator in new:
        new.keep(operator._replace(inputs=changed.get(new.position, operator.inputs)))
    return new.finish(with_origins=True)


def _shape(checked: Checked, index: int) -> Shape:
    return checked.inputs[index].shape or ()


def _untiled(
    checked: Checked, streams: int, sources: dict[str, tuple[str, Shape]]
) -> tuple[str, ...]:
    """The operator's inputs, with each TILE bypassed whose sizes another operand still supplies."""
    inputs, result = list(checked.operator.inputs), checked.outputs[0].shape or ()
    shapes = [_shape(checked, index) for index in range(streams)]
    for index, name in enumerate(inputs[:streams]):
        if name in sources:
            source, shape = sources[name]
            tried = [*shapes[:index], shape, *shapes[index + 1 :]]
            if all(size in sizes for size, *sizes in zip(result, *tried, strict=True)):
                inputs[index], shapes = source, tried
    return tuple(inputs)
