"""COND_IF and WHILE_LOOP on Python callables, and the rules that graphs share with them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from tosa_api._generated.enums import DType, Op
from tosa_api._typing import Array, Region, TensorLike
from tosa_api.core import eager
from tosa_api.core.arrays import Value, int48
from tosa_api.core.operation import level_limits
from tosa_api.errors import ValidationError, broken
from tosa_api.hooks import calls


def check_condition(label: object, name: str, values: Sequence[Value]) -> None:
    """The condition's size is 1, as far as it is known."""
    if [one.code for one in values] != [DType.BOOL] or {*(values[0].shape or ())} - {1, None}:
        message = f"{name} must be one bool, got {calls.describe(values)}"
        raise broken(ValidationError, label, "condition_not_scalar", message)


def check_same(label: object, name: str, found: Sequence[Value], expected: Sequence[Value]) -> None:
    if not calls.agree(found, expected):
        message = f"{name} {calls.describe(found)}, expected {calls.describe(expected)}"
        raise broken(ValidationError, label, "signature_mismatch", message)


def check_nesting(label: object, depth: int, level: str | None) -> None:
    """`depth` is how many regions enclose the operator."""
    if depth >= (allowed := level_limits(level)["MAX_NESTING"]):
        message = f"regions nest deeper than the level's MAX_NESTING of {allowed}"
        raise broken(ValidationError, label, "nesting_too_deep", message)


def is_true(condition: Value) -> bool:
    assert condition.data is not None
    return bool(condition.data.item())


def _check_callable(op: Op, **regions: object) -> None:
    for name, region in regions.items():
        if not callable(region):
            raise ValidationError(f"{op}: {name} must be a function, got {type(region).__name__}")


def _run(op: Op, name: str, region: Region, values: Sequence[Value]) -> list[Value]:
    arrays = [int48(calls.owned(v)) if v.code == DType.INT48 else calls.owned(v) for v in values]
    returned = region(*arrays)
    return calls.results(op, name, [] if returned is None else returned)


def cond_if(
    condition: TensorLike, input_list: Sequence[TensorLike], then_graph: Region, else_graph: Region
) -> list[Any]:
    op = Op.COND_IF
    test = calls.argument(op, "condition", condition)
    inputs = calls.arguments(op, "input_list", input_list)
    check_condition(op, "condition", [test])
    _check_callable(op, then_graph=then_graph, else_graph=else_graph)
    if recorder := eager.active_recorder():
        then_block, outputs = recorder.region("then_graph", then_graph, inputs)
        else_block, others = recorder.region("else_graph", else_graph, inputs)
        check_same(op, "else_graph gives", others, outputs)
        fields = {"then_graph": then_block, "else_graph": else_block}
        return list(recorder.add(op, [test, *inputs], outputs, fields))
    name, taken = ("then_graph", then_graph) if is_true(test) else ("else_graph", else_graph)
    return [calls.owned(value) for value in _run(op, name, taken, inputs)]


def while_loop(
    input_list: Sequence[TensorLike], cond_graph: Region, body_graph: Region
) -> list[Array]:
    op = Op.WHILE_LOOP
    values = calls.arguments(op, "input_list", input_list)
    _check_callable(op, cond_graph=cond_graph, body_graph=body_graph)
    if recorder := eager.active_recorder():
        cond_block, test = recorder.region("cond_graph", cond_graph, values)
        body_block, outputs = recorder.region("body_graph", body_graph, values)
        check_condition(op, "the result of cond_graph", test)
        check_same(op, "body_graph gives", outputs, values)
        return list(
            recorder.add(op, values, outputs, {"cond_graph": cond_block, "body_graph": body_block})
        )
    while True:
        test = _run(op, "cond_graph", cond_graph, values)
        check_condition(op, "the result of cond_graph", test)
        if not is_true(test[0]):
            return [calls.owned(value) for value in values]
        following = calls.like(op, _run(op, "body_graph", body_graph, values), values)
        check_same(op, "body_graph gives", following, values)
        values = following
