"""Runs composites and hooks for C callers, through the functions that Python callers use.

A composite is an operator defined by a body of other operators. A hook is one written in Python:
control flow, variables, constants and CUSTOM. A context is the caller's tosa_context_t.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Field
from tosa_api.core import eager
from tosa_api.core.arrays import Value, storage_dtype, value_of, zeros
from tosa_api.core.operation import Entry, Operation
from tosa_api.eager import factory
from tosa_api.errors import ValidationError, broken
from tosa_api.hooks import calls, control, variables

#: Each context's variables, by the handle that it holds.
_stores: dict[int, variables.Variables] = {}
_handles = itertools.count(1)


class Options(NamedTuple):
    level: str | None
    validate_only: bool
    threads: int
    tuned: bool
    depth: int
    variables: int


def handle_for(op: int, handle: int) -> int:
    """The handle of a context's variables. The first VARIABLE makes a new one."""
    if op == Op.VARIABLE and handle not in _stores:
        handle = next(_handles)
        _stores[handle] = variables.Variables()
    return handle


def release(handle: int) -> None:
    _stores.pop(handle, None)


@dataclass
class _Region:
    """A C callback, with the outputs that it is given to fill."""

    callback: Callable[[list[Value], list[Value]], list[Value]]
    inputs: Sequence[Value]
    outputs: Sequence[Value]

    def __call__(self, *arrays: Any) -> list[Value]:
        inputs = [value_of(a, like.code) for a, like in zip(arrays, self.inputs, strict=True)]
        rooms = [
            Value(one.code, one.shape, zeros(one.code, one.shape or ())) for one in self.outputs
        ]
        return self.callback(inputs, rooms)


class _Recorder:
    """Takes the calls that an operator makes, to apply a C context's settings to them."""

    def __init__(self, options: Options) -> None:
        self.options = options
        self.variables = variables.Variables(_stores.get(options.variables, {}))

    def record(
        self, entry: Entry, inputs: Sequence[Any], attributes: tuple[Any, ...], out_dtype: Any
    ) -> list[Value]:
        options = self.options
        operation = Operation(entry, inputs, attributes, out_dtype=out_dtype, level=options.level)
        if operation.deferred:
            raise ValidationError(f"{entry.name}: an input has no data, but decides a shape")
        if options.validate_only:
            return operation.outputs
        results = operation.evaluate(options.threads, options.tuned)
        if operation.out_type in (DType.UINT8, DType.UINT16):
            assert results[0].data is not None
            results[0] = value_of(results[0].data.view(storage_dtype(operation.out_type)))
        return results

    def composite(self, op: Op, inputs: Any, attributes: Any) -> None:
        """Return None, so that the composite is not kept whole and its body runs."""

    def constant(self, value: Value) -> Value:
        return value

    def region(self, name: str, region: _Region, inputs: Sequence[Value]) -> tuple[None, Any]:
        return None, region.outputs

    def add(self, op: Op, inputs: Any, outputs: Sequence[Value], fields: Any) -> Sequence[Value]:
        return outputs


def run(
    code: int,
    tensors: Sequence[Value | None],
    raw: Mapping[str, Any],
    declared: Sequence[Value],
    options: Options,
) -> list[Value]:
    op = Op(code)
    schema = SCHEMAS[op]
    given = zip(schema.operands(len(tensors)), tensors, strict=True)
    inputs = [one.default if value is None else value for one, value in given]
    fields = {
        one.name: _field(op, one, raw[one.name], inputs, declared) for one in schema.attributes
    }
    known = [value for value in tensors if value is not None]
    if op in DISPATCH:  # a composite's own level checks
        Operation(DISPATCH[op], inputs, tuple(fields.values()), level=options.level)
    _check_level(op, known, declared, options)
    # A recorded hook only describes its results, so one that must have effects is not recorded.
    recorded = options.validate_only or schema.meaning == "body" or op in (Op.CONST, Op.CONST_SHAPE)
    store = _stores.get(options.variables, variables.Variables())
    with eager.recording(_Recorder(options) if recorded else None), variables.using(store):
        returned = factory.call(op, inputs, fields)
    likes = known if op is Op.WHILE_LOOP else declared
    wanted = itertools.chain((one.code for one in likes), itertools.repeat(0))
    results = [value_of(result, code) for result, code in zip(returned, wanted, strict=False)]
    _check_declared(op, results, declared)
    _check_level(op, [], results, options)
    return results


def _field(op: Op, field: Field, value: Any, inputs: list[Any], declared: Sequence[Value]) -> Any:
    if field.kind == "graph":
        return _region(op, field.name, value, inputs, declared)
    if field.width in ("int64", "uint64"):
        value = -1 << 63 if value is None else value  # TOSA_UNSET is one of its values
        return np.array(value, np.int64).view(field.width).tolist()
    members = field.enum or {"dtype": DType, "bool": (False, True)}.get(field.kind)
    if members is None or value is None:
        return value
    for member in members:
        if member == value:
            return member
    raise broken(ValidationError, op, "wrong_attribute", f"{field.name} cannot be {value}")


def _region(
    op: Op, name: str, callback: Any, inputs: list[Value], declared: Sequence[Value]
) -> _Region:
    if op is Op.WHILE_LOOP:
        condition = [Value(DType.BOOL, None)]
        return _Region(callback, inputs, condition if name == "cond_graph" else inputs)
    if any(not one.code or one.shape is None or not _are_sizes(one.shape) for one in declared):
        message = "its outputs must state their types and shapes, which the branches are given"
        raise broken(ValidationError, op, "wrong_argument", message)
    return _Region(callback, inputs[1:], declared)


def _are_sizes(shape: Sequence[int | None]) -> bool:
    return all(size is not None and size >= 0 for size in shape)


def _check_declared(op: Op, results: Sequence[Value], declared: Sequence[Value]) -> None:
    if len(results) != len(declared):
        message = f"gives {len(results)} outputs, not {len(declared)}"
        raise broken(ValidationError, op, "operand_count", message)
    for index, (result, stated) in enumerate(zip(results, declared, strict=True)):
        typed = Value(stated.code or result.code, stated.shape)
        if not calls.agree([result], [typed]):
            rule = "output_shape" if typed.code == result.code else "wrong_type"
            rule = "signature_mismatch" if op in (Op.COND_IF, Op.WHILE_LOOP) else rule
            message = f"output {index} is {calls.describe([result])}, not {calls.describe([typed])}"
            raise broken(ValidationError, op, rule, message)


def _check_level(
    op: Op, inputs: Sequence[Value], outputs: Sequence[Value], options: Options
) -> None:
    if options.level and any(field.kind == "graph" for field in SCHEMAS[op].attributes):
        control.check_nesting(op, options.depth, options.level)
    calls.check_level(op, op, inputs, outputs, options.level)
