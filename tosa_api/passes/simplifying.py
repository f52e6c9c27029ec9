"""Drops the operators that change nothing, and those that repeat an earlier one."""

from __future__ import annotations

from tosa_api.analysis.inference import Checked, Inference
from tosa_api.analysis.operator_rules import MOST_COMPARED, content_of
from tosa_api.ir.records import Block
from tosa_api.ir.rewriter import Rewriter

Names = tuple[str, ...]


def simplify(inference: Inference) -> Block:
    earlier = _Earlier()
    same: dict[str, str] = {}
    for checked in inference.remaining:
        if checked.schema.meaning in ("scalar", "kernel"):
            inputs = tuple([same.get(name, name) for name in checked.operator.inputs])
            if found := _changes_nothing(checked, inputs) or earlier.repeated_by(checked, inputs):
                same.update(zip(checked.operator.outputs, found, strict=True))
    if not same:
        return inference.block
    new = Rewriter(inference.block)
    for operator in new:
        if operator.outputs and operator.outputs[0] in same:
            for name in operator.outputs:
                new.forward(name, same[name])
        else:
            new.keep(operator)
    return new.finish(with_origins=True)


def _changes_nothing(checked: Checked, inputs: Names) -> Names | None:
    """A view of the same shape is its operand."""
    is_view = checked.operation is not None and checked.operation.is_view
    return inputs[:1] if is_view and checked.outputs[0].shape == checked.inputs[0].shape else None


class _Earlier:
    """Finds an operator that computes the same as one before it, and so fails the same."""

    def __init__(self) -> None:
        #: By operator and first operand: the only such operator so far, whose full key is not worth
        #: computing yet, or None once there has been a second.
        self._alone: dict[object, tuple[Checked, Names] | None] = {}
        self._results: dict[object, Names] = {}
        self._contents: dict[str, object] = {}

    def repeated_by(self, checked: Checked, inputs: Names) -> Names | None:
        is_variable = inputs and checked.inputs[0].data is None
        kind, outputs = (
            (checked.operator.op, inputs[0] if is_variable else None),
            checked.operator.outputs,
        )
        if kind not in self._alone:
            self._alone[kind] = checked, inputs
            return None
        if first := self._alone[kind]:
            self._results[self._key(*first)], self._alone[kind] = first[0].operator.outputs, None
        found = self._results.setdefault(self._key(checked, inputs), outputs)
        return None if found is outputs else found

    def _key(self, checked: Checked, inputs: Names) -> object:
        """Exporters repeat small constants, so those count by their values."""
        contents = self._contents
        for name, value in zip(inputs, checked.inputs, strict=True):
            if name not in contents:
                is_small = value.data is not None and value.data.size <= MOST_COMPARED
                contents[name] = content_of(value) if is_small else name
        fields = repr(list(checked.operator.fields.items()))  # which tells 0.0 from -0.0
        operands = tuple([contents[name] for name in inputs])
        return checked.operator.op, fields, operands, *map(content_of, checked.outputs)
