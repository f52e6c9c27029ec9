"""Makes a dynamic block static, from an inference for particular input sizes."""

from __future__ import annotations

from tosa_api._generated.enums import DType, Op
from tosa_api.analysis.inference import Inference
from tosa_api.ir.records import Block, Operator, Tensor


def resolve(inference: Inference, done: dict[int, Block] | None = None) -> Block:
    """Every tensor gets its shape, and every shape value becomes a constant."""
    done = {} if done is None else done
    if id(inference) in done:
        return done[id(inference)]
    block, values = inference.block, inference.values
    regions = {step.place.position: step.regions for step in inference.steps}
    tensors = {
        name: block.tensors[name]._replace(shape=value.shape) for name, value in values.items()
    }
    operators: list[Operator] = []
    for position, operator in enumerate(block.operators):
        first = values[operator.outputs[0]] if operator.outputs else None
        if first is not None and first.code == DType.SHAPE and first.data is not None:
            operator = _constant(operator.outputs[0], tuple(first.data.tolist()), operator.location)
        elif operator.op in (Op.RESHAPE, Op.SLICE) and first is not None:
            stated = values[operator.inputs[-1]].data
            if stated is not None and -1 in stated:
                name = f"{operator.outputs[0]}_shape"
                while name in tensors:
                    name += "_"
                tensors[name] = Tensor(name, (len(first.shape),), DType.SHAPE)
                operators.append(_constant(name, first.shape, None))
                operator = operator._replace(inputs=(*operator.inputs[:-1], name))
        elif operator.regions:
            keys = [key for key, value in operator.fields.items() if isinstance(value, Block)]
            static = {id(region.block): resolve(region, done) for region in regions[position]}
            changed = {key: static[id(operator.fields[key])] for key in keys}
            operator = operator._replace(fields={**operator.fields, **changed})
        if operator.op is not Op.ASSERT_EQUAL_SHAPE or position in regions:  # else it has held
            operators.append(operator)
    used = {name for operator in operators for name in operator.inputs} | set(block.outputs)
    unused = {one.outputs[0] for one in operators if one.op is Op.CONST_SHAPE} - used
    done[id(inference)] = block._replace(
        tensors={name: tensor for name, tensor in tensors.items() if name not in unused},
        operators=tuple(one for one in operators if unused.isdisjoint(one.outputs)),
    )
    return done[id(inference)]


def _constant(name: str, sizes: tuple[int, ...], location: str | None) -> Operator:
    return Operator(Op.CONST_SHAPE, (), (name,), {"values": sizes}, location)
