"""Lowers the operators on separate values and scales to ordinary ones on block-scaled tensors.

The separate tensors are the parts, and the block-scaled tensor is the whole. Parts are joined only
if no operator has made their whole, and a whole is split only if another operator reads its parts.
Constant parts are joined once, for all of a graph's plans.
"""

from __future__ import annotations

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api.analysis.inference import Checked, Inference
from tosa_api.core.arrays import Value
from tosa_api.ir.block_scales import BLOCK_TYPES, joined_constant
from tosa_api.ir.records import Block, Operator
from tosa_api.ir.rewriter import Rewriter, pruned

JOIN, SPLIT = Op.CAST_FROM_BLOCK_SCALED, Op.CAST_TO_BLOCK_SCALED
_LOWERED = frozenset({JOIN, SPLIT, Op.CONV2D_BLOCK_SCALED, Op.MATMUL_T_BLOCK_SCALED})


def _is_lowered(checked: Checked) -> bool:
    if checked.operator.op is not Op.CONV2D_BLOCK_SCALED:
        return checked.operator.op in _LOWERED
    # Its pad, stride and dilation are shape operands, which may not fit CONV2D's int32 attributes.
    window = (one.data for one in checked.inputs[5:])
    return all(one is None or one.max() < 2**31 for one in window)


def has_parts(inference: Inference) -> bool:
    return any(map(_is_lowered, inference.remaining))


def lower_block_scaling(inference: Inference) -> Block:
    """The inference must be complete."""
    lowered = {one.position: one for one in inference.remaining if _is_lowered(one)}
    if not lowered:
        return inference.block
    new = _Lowering(inference)
    for operator in new:
        if new.position in lowered:
            new.lower(operator, lowered[new.position])
        else:
            new.keep(operator)
    return pruned(new.finish(with_origins=True), lambda one: one.op is SPLIT)


class _Lowering(Rewriter):
    def __init__(self, inference: Inference) -> None:
        super().__init__(inference.block)
        # New names must be unused in the user's block too, since constants are cached by name.
        self._taken.update((self.old.source or self.old).tensors)
        self.constants, self.joined = inference.constants, inference.checker.joined_constants
        #: The block-scaled tensor for each pair of values and scales.
        self._wholes: dict[tuple[str, ...], str] = {}

    def lower(self, operator: Operator, checked: Checked) -> None:
        op, inputs, outputs = operator[:3]
        if op is SPLIT:
            (whole,) = inputs
            if not operator.fields["regroups"]:
                whole = self._declare_whole(outputs[0], checked.outputs[0])
                self.add(Op.CAST, inputs, [whole], input_unsigned=False)
            self.add(SPLIT, [whole], outputs, regroups=True)
            self._wholes[outputs] = whole
            return
        first = self._whole(inputs[:2], checked.inputs[0])
        if op is JOIN and operator.fields["regroups"]:
            self.forward(outputs[0], first)
        elif op is JOIN:
            self.add(Op.CAST, [first], outputs, input_unsigned=False)
        else:
            second = self._whole(inputs[2:4], checked.inputs[2])
            zeros = [self.constant("zero_point", np.zeros(1, np.float32), DType.FP32)] * 2
            if op is Op.MATMUL_T_BLOCK_SCALED:
                self.add(Op.MATMUL_T, [first, second, *zeros], outputs)
                return
            vectors = (tuple(np.asarray(one.data).tolist()) for one in checked.inputs[5:])
            window = dict(zip(("pad", "stride", "dilation"), vectors, strict=True))
            operands = [first, second, inputs[4], *zeros]
            self.add(Op.CONV2D, operands, outputs, **window, acc_type=DType.FP32, local_bound=True)

    def _declare_whole(self, name: str, values: Value) -> str:
        return self.declare(f"{name[:100]}/blocks", values.shape, BLOCK_TYPES[DType(values.code)])

    def _whole(self, parts: tuple[str, ...], values: Value) -> str:
        if parts not in self._wholes:
            self._wholes[parts] = whole = self._declare_whole(parts[0], values)
            if self.constants.keys() >= set(parts):
                self.add(
                    Op.CONST, [], [whole], values=self._constant(values, self.constants[parts[1]])
                )
            else:
                self.add(JOIN, parts, [whole], regroups=True)
        return self._wholes[parts]

    def _constant(self, values: Value, scales: Value) -> Value:
        key = id(values), id(scales)
        if key not in self.joined:
            blocks = joined_constant(np.asarray(values.data), np.asarray(scales.data))
            whole = Value(BLOCK_TYPES[DType(values.code)], values.shape, blocks)
            self.joined[key] = whole, values, scales  # kept alive, so that no id is reused
        return self.joined[key][0]
