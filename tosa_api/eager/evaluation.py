"""Computes a valid block's tensors at once, one operator at a time, under its version's rules."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, cast

from tosa_api._generated.enums import Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.core import eager
from tosa_api.core.arrays import Value, presented, value_of
from tosa_api.core.operation import Watch
from tosa_api.core.packed import BlockScaled
from tosa_api.core.runtime import get_num_threads
from tosa_api.eager import factory
from tosa_api.eager.checking import Rules, check_recorded, is_computed, literal
from tosa_api.errors import TosaError, broken
from tosa_api.hooks import calls, control
from tosa_api.ir.records import Block, Operator, Place, Tensor


def evaluate(main: Block, inputs: Sequence[Value], version: str | None) -> list[Value]:
    """Run a block with this thread's variables and kernels. Results may share inputs' memory."""
    with eager.recording(None):
        for block in main.walk():  # a variable exists from the start, wherever it is declared
            for position, operator in enumerate(block.operators):
                if operator.op is Op.VARIABLE:
                    _results(Place(block, position), operator, [], block.tensors, [version])
        return _run(main, inputs, [version])


def _run(block: Block, inputs: Sequence[Value], rules: Rules) -> list[Value]:
    values, kept = dict(zip(block.inputs, inputs, strict=True)), set(block.outputs)
    takes = [Value(block.tensors[n].tosa_dtype, block.tensors[n].shape) for n in block.inputs]
    control.check_same(f"block {block.name!r}", "it is given", inputs, takes)
    for position, operator in enumerate(block.operators):
        if operator.op is Op.VARIABLE:
            continue
        operands = [values[name] for name in operator.inputs]
        results = _results(Place(block, position), operator, operands, block.tensors, rules)
        values.update(zip(operator.outputs, results, strict=True))
        for name in set(operator.inputs) - kept:
            if block.readers[name][-1] is operator and operator.outputs:
                del values[name]
    return [values[name] for name in block.outputs]


def _results(
    label: object,
    operator: Operator,
    inputs: list[Value],
    tensors: Mapping[str, Tensor],
    rules: Rules,
) -> list[Value]:
    op, fields = operator.op, operator.fields
    if SCHEMAS[op].constant:
        return [literal(tensors[operator.outputs[0]], fields["values"])]
    if is_computed(op):
        operation = check_recorded(operator, inputs, tensors, rules, label)
        return operation.evaluate(get_num_threads(), eager.active_kernels() == "tuned", Watch())
    declared = [Value(tensors[name].tosa_dtype, tensors[name].shape) for name in operator.outputs]
    if op is Op.COND_IF:
        control.check_condition(label, "condition", inputs[:1])
        taken = fields["then_graph" if control.is_true(inputs[0]) else "else_graph"]
        results = _run(taken, inputs[1:], rules)
    elif op is Op.WHILE_LOOP:
        results = _loop(label, fields["cond_graph"], fields["body_graph"], inputs, rules)
    else:
        try:
            results = [value_of(one) for one in factory.call(op, inputs, fields)]
        except TosaError as error:
            message = str(error).removeprefix(f"{op}: ")
            raise broken(type(error), label, error.rule or "", message) from error.__cause__
        results = calls.like(label, results, declared)
    control.check_same(label, "it gives", results, declared)
    return results


def _loop(
    label: object, condition: Block, body: Block, values: list[Value], rules: Rules
) -> list[Value]:
    while True:
        test = _run(condition, values, rules)
        control.check_condition(label, "the result of cond_graph", test)
        if not control.is_true(test[0]):
            return values
        following = _run(body, values, rules)
        control.check_same(label, "body_graph gives", following, values)
        values = following


def constant_values(
    name: str,
    producers: Mapping[str, Operator],
    tensors: Mapping[str, Tensor],
    known: dict[str, Value],
    rules: Rules,
) -> Array:
    """Compute a tensor that depends only on constants; read-only. `known` caches the results."""
    waiting = [name]
    with eager.recording(None):
        while waiting:
            if waiting[-1] in known:
                waiting.pop()
                continue
            operator = producers[waiting[-1]]
            missing = [one for one in operator.inputs if one not in known]
            waiting += missing
            if not missing:
                label = f"{operator.op} (writing {waiting[-1]!r})"
                inputs = [known[one] for one in operator.inputs]
                results = _results(label, operator, inputs, tensors, rules)
                known.update(zip(operator.outputs, results, strict=True))
    return cast(Array, read_only(known[name]))


def read_only(value: Value) -> Any:
    """A read-only view of the value, as the array or BlockScaled that users get."""
    assert value.data is not None
    found = presented(Value(value.code, value.shape, value.data.view()))
    for array in found if isinstance(found, BlockScaled) else [found]:
        array.flags.writeable = False
    return found
