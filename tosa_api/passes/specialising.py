"""Makes a dynamic block static, from an inference for particular input sizes."""

from __future__ import annotations

from tosa_api._generated.enums import DType, Op
from tosa_api.analysis.inference import Inference
from tosa_api.ir.records import Block, Operator
from tosa_api.ir.rewriter import Rewriter, pruned, with_regions


def resolve(inference: Inference, done: dict[int, Block] | None = None) -> Block:
    """Every tensor gets its shape, and every shape value becomes a constant."""
    done = {} if done is None else done
    if id(inference) in done:
        return done[id(inference)]
    block, values = inference.block, inference.values
    remaining = {checked.place.position: checked.regions for checked in inference.remaining}
    tensors = {name: block.tensors[name]._replace(shape=one.shape) for name, one in values.items()}
    new = Rewriter(block._replace(tensors=tensors))
    for operator in new:
        first = values[operator.outputs[0]] if operator.outputs else None
        if first is not None and first.code == DType.SHAPE and first.data is not None:
            new.add(Op.CONST_SHAPE, [], operator.outputs[:1], values=tuple(first.data.tolist()))
        elif operator.op in (Op.RESHAPE, Op.RESHAPE_BLOCK_SCALED, Op.SLICE):
            _state_sizes(new, operator, inference)
        elif operator.regions:
            static = {id(one.block): resolve(one, done) for one in remaining[new.position]}
            new.keep(with_regions(operator, lambda region: static[id(region)]))  # noqa: B023
        elif operator.op is not Op.ASSERT_EQUAL_SHAPE or new.position in remaining:
            new.keep(operator)  # an assertion that the inference decided is dropped
    done[id(inference)] = pruned(new.finish(), lambda operator: operator.op is Op.CONST_SHAPE)
    return done[id(inference)]


def _state_sizes(new: Rewriter, operator: Operator, inference: Inference) -> None:
    """A last operand that holds -1 becomes the result's shape."""
    stated, result = inference.values[operator.inputs[-1]].data, operator.outputs[0]
    if stated is not None and -1 in stated:
        sizes = new.shape(f"{result}_shape", inference.values[result].shape)
        operator = operator._replace(inputs=(*operator.inputs[:-1], sizes))
    new.keep(operator)
