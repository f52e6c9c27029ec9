"""Finds a graph's errors without running it, by every rule that its shapes and constants decide.

To fold an operator is to compute its result from constants. To screen it is to try its REQUIREs on
those operands that are constant, though the others are unknown.
"""

from __future__ import annotations

import contextlib
import functools

from tosa_api import limits
from tosa_api._collector import collector_paused
from tosa_api._generated.enums import Op
from tosa_api.analysis import operator_rules
from tosa_api.analysis.budgets import cost_of
from tosa_api.analysis.checker import Checker, EnoughFaults
from tosa_api.analysis.inference import (
    MOST_FOLDED_BYTES,
    SMALL_CONSTANT,
    Checked,
    Inference,
    is_static,
)
from tosa_api.core.arrays import Value
from tosa_api.core.operation import Operation
from tosa_api.errors import LimitError, TosaError, UnpredictableError
from tosa_api.hooks import calls, control
from tosa_api.ir.records import Block, Operator


@collector_paused()
def faults(
    block: Block, version: str | None, level: str | None = None, *, foresee: bool = False
) -> list[TosaError]:
    """The first fault of each operator. Without `foresee`, unknown sizes hide all but types."""
    found: list[TosaError] = []
    walk = Foresight if foresee else Inference
    with contextlib.suppress(EnoughFaults):
        walk(block, None, Checker(block, version, level, faults=found))
    return list({str(error): error for error in found}.values())


class Foresight(Inference):
    """The check for `validate`, which also tries rules on constants and on partly known shapes."""

    @functools.cached_property
    def _unfolded(self) -> set[str]:
        """Tensors that follow from constants, but were too costly to compute."""
        return set()

    def _knowable(self, checked: Checked) -> list[bool]:
        operands = zip(checked.operator.inputs, checked.inputs, strict=True)
        return [value.data is not None or name in self._unfolded for name, value in operands]

    def found(self, checked: Checked) -> None:
        calls.check_shape_values(checked.place, checked.outputs, self.checker.level)

    def native(self, checked: Checked) -> list[Value]:
        inputs, outputs = checked.inputs, checked.outputs
        if resolve := operator_rules.OPEN_OPERANDS.get(checked.operator.op):
            inputs = resolve(inputs, outputs)
        try:
            operation = self._at_any_rank(checked, inputs)
            if operation is None:
                return outputs
            folded = None if operation.deferred else self.fold(checked, operation)
            if folded is None and self.is_reached:
                self._screen(checked, operation)
            if folded is None and all(self._knowable(checked)) and not operation.lacks_sizes:
                self._unfolded.update(checked.operator.outputs)
        except UnpredictableError as error:
            if self.is_reached or (error.rule or "").startswith("MAX_"):
                raise
            return outputs
        is_exact = inputs is checked.inputs or is_static(inputs[0])
        return folded or (operation.outputs if is_exact else outputs)

    def may_fold(self, checked: Checked, outputs: list[Value]) -> bool:
        """Also fold a result that is larger than its operands, since a later rule may read it."""
        if super().may_fold(checked, outputs):
            return True
        cost = cost_of(checked.schema, checked.inputs, outputs)
        return self.checker.folded_bytes <= MOST_FOLDED_BYTES and self.checker.budgets.may_foresee(
            cost
        )

    def _screen(self, checked: Checked, operation: Operation) -> None:
        """Try the REQUIREs that constants decide, or say that they were not tried."""
        elements, knowable = operation.foreseen_elements, self._knowable(checked)
        if not self.checker.budgets.may_screen(elements):
            raise _untried(checked, f"{elements:,} constant elements")
        operation.foresee()
        for positions in checked.schema.screens if self._unfolded else ():
            names = [checked.operator.inputs[one] for one in positions]
            if all(knowable[one] for one in positions) and not self._unfolded.isdisjoint(names):
                raise _untried(checked, f"the constant values of {names}")

    def _at_any_rank(self, checked: Checked, inputs: list[Value]) -> Operation | None:
        """The checked operation, if every operand's rank is known.

        Otherwise each rank is tried: None if one passes, and the most telling error is raised if
        none does.
        """
        place, outputs = checked.place, checked.outputs
        if all(value.shape is not None for value in inputs):
            return self.checker.operation(place, inputs, outputs, foresee=True)
        errors = []
        for rank in range(limits.RANK + 1):
            ranks = (checked.schema.input_at(index).rank or rank for index in range(len(inputs)))
            ranked = [
                value if value.shape is not None else Value(value.code, (None,) * tried)
                for value, tried in zip(inputs, ranks, strict=True)
            ]
            try:
                operation = self.checker.operation(place, ranked, outputs, foresee=True)
                if operation.foreseen_elements <= SMALL_CONSTANT:
                    operation.foresee()
                return None
            except TosaError as error:
                errors.append(error)
        about_rank = ("rank_mismatch", "output_shape", "rank_zero", "MAX_RANK")
        raise min(errors, key=lambda error: error.rule in about_rank)

    def region_inputs(self, operator: Operator, inputs: list[Value]) -> list[Value]:
        """The region's inputs. A loop's keep their values only if its body passes them through."""
        body = operator.fields.get("body_graph")
        if not isinstance(body, Block):
            return inputs
        source = {name: name for name in body.inputs}
        for one in body.operators:
            if one.op is Op.IDENTITY and one.inputs and one.outputs and one.inputs[0] in source:
                source[one.outputs[0]] = source[one.inputs[0]]
        pairs = enumerate(zip(body.inputs, body.outputs, strict=False))
        kept = {index for index, (taken, given) in pairs if source.get(given) == taken}
        return [v if i in kept else Value(v.code, v.shape) for i, v in enumerate(inputs)]

    def reaches(self, checked: Checked, key: str) -> bool:
        if key == "cond_graph":
            return True
        tests = checked.inputs[:1]
        if key == "body_graph":
            tests = operator_rules.region(self, checked.place, "cond_graph", checked.inputs).outputs
        if len(tests) != 1 or tests[0].data is None or tests[0].data.size != 1:
            return True
        return control.is_true(tests[0]) != (key == "else_graph")


def _untried(checked: Checked, values: str) -> LimitError:
    return LimitError(
        f"{checked.place}: its REQUIREs were not tried on {values}, "
        "which is past the SCREENING limit"
    )
