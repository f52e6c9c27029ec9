"""`Use`, one call of an operator with its arguments, which can be checked, run or made a graph."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from tosa_api._formulas import Accuracy
from tosa_api._generated.dtypes import PACKED
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Operand
from tosa_api.accuracy.criteria import Call, stated_rule
from tosa_api.accuracy.expectation import add_constant
from tosa_api.core.arrays import Value, presented, storage_dtype, value_of, zeros
from tosa_api.core.operation import Operation
from tosa_api.eager import factory
from tosa_api.eager.checking import check, field_value, is_computed
from tosa_api.ir.builder import BlockBuilder
from tosa_api.ir.records import Block, Operator, Tensor
from tosa_api.suites.data import Span
from tosa_api.suites.target import Target

#: What a formula raises for arguments that make no sense.
SENSELESS = (ArithmeticError, LookupError, TypeError, ValueError)


class Use(NamedTuple):
    op: Op
    #: An input whose data is None is yet to be filled, with values within its entry in `spans`.
    inputs: Sequence[Value]
    fields: Mapping[str, Any]
    outputs: Sequence[Value]
    spans: Mapping[int, Span] = MappingProxyType({})
    #: The positions of the inputs that its graph holds as constants.
    constants: frozenset[int] = frozenset()
    #: The names and values of the flags and integers from 0 to 7 that the spec entry's `draw`
    #: chose. Tests are selected to cover each pair.
    choices: frozenset[tuple[str, int]] = frozenset()

    def operand(self, position: int) -> Operand:
        return SCHEMAS[self.op].input_at(position)

    @property
    def unfilled(self) -> list[int]:
        return [position for position, one in enumerate(self.inputs) if one.data is None]

    @property
    def call(self) -> Call:
        results = [one.code for one in self.outputs]
        return Call(Operator(self.op, (), (), self.fields), self.inputs, results)

    def rule(self, version: str) -> Accuracy | None:
        return stated_rule(self.op, self.call, version)

    def depth(self, version: str) -> int:
        """How many input elements go into one result, such as the terms of a sum."""
        rule = self.rule(version)
        if rule and "terms" in rule.parameters:
            return int(rule.parameters["terms"](self.call))
        return max(size_of(self.inputs[0]) // self.results, 1) if self.inputs else 1

    @property
    def results(self) -> int:
        return max(size_of(self.outputs[0]), 1) if self.outputs else 1

    def with_inputs(self, changed: Mapping[int, Value]) -> Use:
        return self._replace(inputs=[changed.get(i, one) for i, one in enumerate(self.inputs)])

    def operation(self, target: Target, *, declared: bool) -> Operation:
        """Check the call in the core. Unless `declared`, its outputs' shapes are inferred."""
        attributes = tuple(self.fields[one.name] for one in SCHEMAS[self.op].attributes)
        outputs = self.outputs if declared else [Value(one.code, None) for one in self.outputs]
        rules = [target.version]
        return check(self.op, self.inputs, attributes, rules, declared=outputs, level=target.level)

    def checked(self, target: Target) -> Use:
        """With its outputs, and the attributes that its operands imply. Raises if it is invalid."""
        if not is_computed(self.op):
            if self.op in DISPATCH:
                self.operation(target, declared=False)
            ones = {i: ones_like(self.inputs[i]) for i in self.unfilled}
            return self._replace(outputs=self.with_inputs(ones).computed(target))
        operation = self.operation(target, declared=False)
        resolved = zip(SCHEMAS[self.op].attributes, operation.attributes, strict=True)
        fields = {field.name: field_value(field, value) for field, value in resolved}
        return self._replace(fields=fields, outputs=operation.outputs)

    def computed(self, target: Target) -> list[Value]:
        """Raises UnpredictableError if its data breaks a REQUIRE."""
        if is_computed(self.op):
            return self.operation(target, declared=False).evaluate(1, False)
        arrays = [presented(one) for one in self.inputs if one.data is not None]
        return [value_of(one) for one in factory.call(self.op, arrays, self.fields)]

    def block(self) -> Block:
        new, names = BlockBuilder({}), []
        for position, value in enumerate(self.inputs):
            names.append(name := new.fresh(self.operand(position).name))
            if position in self.constants or value.code == DType.SHAPE:
                add_constant(new, name, value)
            else:
                new.tensors[name] = Tensor(name, value.shape, DType(value.code))
        stems = [one.name for one in SCHEMAS[self.op].outputs]
        results = [
            new.declare(stems[min(index, len(stems) - 1)], one.shape, DType(one.code))
            for index, one in enumerate(self.outputs)
        ]
        constants = {name for one in new.operators for name in one.outputs}
        new.add(self.op, names, results, **self.fields)
        return new.block("main", [name for name in names if name not in constants], results)


def size_of(value: Value) -> int:
    return math.prod(value.shape)


def ones_like(value: Value) -> Value:
    """A Value of this type and shape that holds ones, or zeros if the type is packed."""
    if value.code in PACKED:
        return Value(value.code, value.shape, zeros(value.code, value.shape))
    return Value(value.code, value.shape, np.ones(value.shape, storage_dtype(value.code)))
