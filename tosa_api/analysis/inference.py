"""Walks a block with the core's checks: every tensor gets its shape, and constants their values."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tosa_api import limits
from tosa_api._collector import collector_paused
from tosa_api._generated.dtypes import KINDS
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api.analysis.budgets import Effort
from tosa_api.core.arrays import Value, value_of, vector_of
from tosa_api.core.operation import Operation
from tosa_api.core.runtime import ordinary_floats
from tosa_api.eager.trace import expand
from tosa_api.errors import (
    LimitError,
    TosaError,
    UnpredictableError,
    UnsupportedError,
    ValidationError,
    broken,
)
from tosa_api.hooks import calls, control
from tosa_api.hooks.variables import Variables
from tosa_api.ir.records import Block, Operator, Place, Tensor, not_computable
from tosa_api.ir.rows import matching_row

ORDINARY, PRECISE, BOUNDS = range(3)  # the core's Mode

#: Constants are folded up to this many elements, or more if that does not make them grow.
SMALL_CONSTANT = 4096

#: Past this, large constants are computed on each run, so that preparing a graph stays cheap.
MOST_FOLDED_BYTES = 1 << 30

#: The characters in the messages of a list of faults. Each can repeat long names and lists.
MOST_FAULT_TEXT = 1 << 24

#: Operators whose output has their input's bytes.
VIEWS = (Op.RESHAPE, Op.IDENTITY)


class UndecidedError(UnsupportedError):
    """An operator's shape depends on the values of `names`, which are not known."""

    def __init__(self, place: Place, inputs: Sequence[Value]) -> None:
        operands = zip(
            SCHEMAS[place.operator.op].inputs, place.operator.inputs, inputs, strict=False
        )
        self.names = {name for one, name, value in operands if one.const and value.data is None}
        super().__init__(
            f"{place}: its shape depends on {sorted(self.names)}, whose values are computed while "
            "the graph runs; they must come from constants, shapes or the graph's inputs"
        )

    def __reduce__(self) -> tuple[type[UnsupportedError], tuple[object, ...]]:
        return UnsupportedError, self.args


class _EnoughFaults(Exception):
    """Ends a walk that goes on after each TosaError."""


class Checked(NamedTuple):
    """An operator that remains to be run."""

    place: Place
    operation: Operation | None  # if the core computes it
    regions: tuple[Inference, ...] = ()


class Checker:
    """The settings of a walk, and what all walks of one graph share."""

    def __init__(
        self,
        main: Block,
        version: str | None,
        level: str | None = None,
        *,
        mode: int = ORDINARY,
        tuned: bool = True,
        faults: list[TosaError] | None = None,
        foresee: bool = False,
    ) -> None:
        self.version, self.level, self.mode, self.tuned = version, level, mode, tuned
        self.faults = faults  # if it is a list, a walk notes each fault and goes on
        #: Whether to find all that can be known without running, which only `validate` asks.
        self.foresee = foresee
        #: Values that hold for every input size, by their block's identity and their name.
        self.constants: dict[tuple[int, str], Value] = {}
        self.folded_bytes = 0
        self.fault_text = 0
        self.effort = Effort(main)
        self.variables = Variables()
        for block in main.walk():
            for position, operator in enumerate(block.operators):
                if operator.op is Op.VARIABLE:
                    try:
                        self.declare(Place(block, position))
                    except TosaError as error:
                        self.report(error, Place(block, position))

    def declare(self, place: Place) -> None:
        fields = place.operator.fields
        initial = fields["initial_value"]
        if initial is not None:
            initial = self.stored(calls.argument(place, "initial_value", initial, fields["type"]))
        declared = Value(fields["type"], tuple(fields["var_shape"]))
        self.variables.declare(place, fields["name"], declared, initial)

    def report(self, error: TosaError, place: Place | None = None) -> None:
        if self.faults is None:
            raise error
        error.place = place
        self.faults.append(error)
        self.fault_text += len(str(error))
        if self.fault_text > MOST_FAULT_TEXT:
            self.faults.append(LimitError("there may be more faults, past the FAULTS limit"))
            raise _EnoughFaults

    def stored(self, value: Value) -> Value:
        """A value as this mode holds it."""
        if self.mode == ORDINARY or value.data is None or KINDS[DType(value.code)] != "float":
            return value
        with ordinary_floats(), np.errstate(invalid="ignore"):  # signalling NaNs
            return Value(value.code, value.shape, value.data.astype(np.float64))

    def operation(
        self,
        place: Place,
        inputs: Sequence[Value],
        outputs: Sequence[Value],
        mode: int | None = None,
        foresee: bool = False,
    ) -> Operation:
        operator = place.operator
        return Operation(
            DISPATCH[operator.op],
            inputs,
            tuple(operator.fields[field.name] for field in SCHEMAS[operator.op].attributes),
            declared=outputs,
            version=None if self.version is None else VERSIONS.index(self.version),
            level=self.level,
            mode=self.mode if mode is None else mode,
            label=place,
            foresee=foresee,
        )


def declared(tensor: Tensor) -> Value:
    return Value(tensor.tosa_dtype, tensor.shape)


def _content(value: Value) -> object:
    """Equal for two values only if their data is."""
    if value.data is None:
        return None
    return value.data.tobytes() if value.data.size <= SMALL_CONSTANT else id(value.data)


def _unchanged_inputs(operator: Operator) -> set[int]:
    """The positions at which each run of a region gets the operator's own operand."""
    body = operator.fields.get("body_graph")
    if not isinstance(body, Block):
        return set(range(len(operator.inputs)))
    source = {name: name for name in body.inputs}
    for one in body.operators:
        if one.op is Op.IDENTITY and one.inputs and one.outputs and one.inputs[0] in source:
            source[one.outputs[0]] = source[one.inputs[0]]
    pairs = enumerate(zip(body.inputs, body.outputs, strict=False))
    return {index for index, (taken, given) in pairs if source.get(given) == taken}


def is_static(value: Value) -> bool:
    return value.shape is not None and None not in value.shape


def _slice_size(inputs: list[Value], output: Value) -> Value:
    """Exporters write -1, "to the end", for an axis whose size is unknown."""
    source, *operands = inputs
    start, size = operands
    if source.shape is None:
        return Value(size.code, size.shape)
    if any(
        v.code != DType.SHAPE or v.data is None or v.shape != (len(source.shape),) for v in operands
    ):
        return size
    assert start.data is not None and size.data is not None
    unknown = [stated is None for stated in output.shape or [None] * len(source.shape)]
    if len(unknown) != len(source.shape):
        return size
    is_open = (size.data == -1) & unknown
    # An axis that is itself unknown has room for one element, at least.
    ends = [
        first + 1 if n is None else n for n, first in zip(source.shape, start.data, strict=True)
    ]
    return Value(
        size.code, size.shape, np.where(is_open, np.array(ends, np.int64) - start.data, size.data)
    )


@collector_paused()
def faults(
    block: Block, version: str | None, level: str | None = None, *, foresee: bool = False
) -> list[TosaError]:
    """The first fault of each operator. Without `foresee`, unknown sizes hide all but types."""
    found: list[TosaError] = []
    with contextlib.suppress(_EnoughFaults):
        Inference(block, None, Checker(block, version, level, faults=found, foresee=foresee))
    return list({str(error): error for error in found}.values())


class Inference:
    """One block, checked for given inputs or, without them, for those that it declares."""

    def __init__(
        self,
        block: Block,
        inputs: Sequence[Value] | None,
        checker: Checker,
        outer: Inference | None = None,
        is_reached: bool = True,
    ) -> None:
        self.block, self.checker = block, checker
        #: False in a branch that a constant condition rules out: it breaks no REQUIRE.
        self.is_reached: bool = is_reached and (outer is None or outer.is_reached)
        self.depth: int = outer.depth + 1 if outer else 0
        # Regions can be shared, so without this a small file could take exponential time.
        self.known_regions: dict[object, Inference] = outer.known_regions if outer else {}
        if outer is None:
            checker.effort.renew()
        self.values: dict[str, Value] = {}
        self.steps: list[Checked] = []
        where = f"block {block.name!r}"
        for index, name in enumerate(block.inputs):
            try:
                stated = self.declaration(where, name)
                self.write(where, name, inputs[index] if inputs else stated)
            except TosaError as error:
                checker.report(error)
        for position in range(len(block.operators)):
            self.visit(Place(block, position))
        self.outputs: list[Value] = []
        for name in block.outputs:
            try:
                self.outputs.append(self.read(where, name))
            except TosaError as error:
                checker.report(error)

    def declaration(self, where: object, name: str) -> Value:
        tensor = self.block.tensors.get(name)
        if tensor is None:
            raise ValidationError(f"{where}: tensor {name!r} is not declared")
        if tensor.block_scale or tensor.tosa_dtype not in KINDS:
            raise not_computable(where, tensor)
        return declared(tensor)

    def read(self, where: object, name: str) -> Value:
        if name not in self.values:
            self.declaration(where, name)
            raise ValidationError(
                f"{where}: tensor {name!r} is no input and no earlier operator writes it: "
                "its operator is missing, or the graph has a cycle"
            )
        return self.values[name]

    def write(self, where: object, name: str, value: Value) -> None:
        if name in self.values:
            raise ValidationError(f"{where}: tensor {name!r} is written twice")
        self.values[name] = value

    def is_constant(self, name: str) -> bool:
        """Whether it has the same values for all input sizes."""
        return (id(self.block), name) in self.checker.constants

    def visit(self, place: Place) -> None:
        operator, schema = place.operator, SCHEMAS[place.operator.op]
        try:
            if schema.unsupported:
                raise UnsupportedError(f"{place} cannot be run: {schema.unsupported}")
            for field in schema.attributes:
                if field.pending and (value := operator.fields[field.name]) != field.default:
                    reason = f"the spec gives {field.name}={value} no meaning yet"
                    raise UnsupportedError(f"{place} cannot be run: {reason}")
            if (
                schema.meaning != "hook"
                and schema.versions
                and self.checker.version not in (None, *schema.versions)
            ):
                raise ValidationError(f"{place} is no operator of TOSA {self.checker.version}")
            outputs = [self.declaration(place, name) for name in operator.outputs]
            for name in operator.inputs if self.checker.faults is not None else ():
                self.declaration(place, name)  # it may stand in for a fault's unwritten result
            inputs = [self.read(place, name) for name in operator.inputs]
            if schema.meaning in ("scalar", "kernel"):
                outputs = self.native(place, inputs, outputs)
            else:
                outputs = self.in_python(place, inputs, outputs)
            if self.checker.foresee:
                calls.check_shape_values(place, outputs, self.checker.level)
            for name, value in zip(operator.outputs, outputs, strict=True):
                self.write(place, name, value)
        except TosaError as error:
            self.checker.report(error, place)
            for name in set(operator.outputs) & self.block.tensors.keys():
                self.values.setdefault(name, declared(self.block.tensors[name]))

    def native(self, place: Place, inputs: list[Value], outputs: list[Value]) -> list[Value]:
        operator, checker = place.operator, self.checker
        if checker.foresee:
            return self.foreseen(place, inputs, outputs)
        if not all(map(is_static, inputs)):
            matching_row(place, checker.version)
            return outputs
        if operator.outputs and all(map(self.is_constant, operator.outputs)):
            return [checker.constants[id(self.block), name] for name in operator.outputs]
        if operator.op is Op.SLICE and len(inputs) == 3 and len(outputs) == 1:
            inputs = [*inputs[:2], _slice_size(inputs, outputs[0])]
        operation = checker.operation(place, inputs, outputs)
        if operation.deferred and checker.faults is None:
            raise UndecidedError(place, inputs)
        if operation.deferred:
            return outputs
        folded = self.fold(place, operation, inputs)
        if folded is None:
            self.steps.append(Checked(place, operation))
            return operation.outputs
        if all(map(self.is_constant, operator.inputs)):
            self.remember(place, folded)
        return folded

    def foreseen(self, place: Place, inputs: list[Value], outputs: list[Value]) -> list[Value]:
        """As `native`, with every rule that what is known decides."""
        operator, checker = place.operator, self.checker
        stated = inputs
        if operator.op is Op.SLICE and len(inputs) == 3 and len(outputs) == 1:
            inputs = [*inputs[:2], _slice_size(inputs, outputs[0])]
        try:
            operation = self.at_any_rank(place, inputs, outputs)
            if operation is None:
                return outputs
            folded = None if operation.deferred else self.fold(place, operation, inputs)
            if folded is None and self.is_reached:
                checker.effort.screen(place, operation.foreseen_elements)
                operation.foresee()
        except UnpredictableError as error:
            if self.is_reached or (error.rule or "").startswith("MAX_"):
                raise
            return outputs
        if folded and all(map(self.is_constant, operator.inputs)):
            self.remember(place, folded)
        return folded or (
            operation.outputs if inputs is stated or is_static(inputs[0]) else outputs
        )

    def at_any_rank(
        self, place: Place, inputs: list[Value], outputs: list[Value]
    ) -> Operation | None:
        """With an operand of unknown rank, None if any rank fits, and else the fault."""
        if all(value.shape is not None for value in inputs):
            return self.checker.operation(place, inputs, outputs, foresee=True)
        schema, errors = SCHEMAS[place.operator.op], []
        for rank in range(limits.RANK + 1):
            ranks = (schema.input_at(index).rank or rank for index in range(len(inputs)))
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

    def remember(self, place: Place, values: list[Value]) -> None:
        for name, value in zip(place.operator.outputs, values, strict=True):
            if name not in self.values:  # a second write is about to be refused
                self.checker.constants[id(self.block), name] = value

    def fold(self, place: Place, operation: Operation, inputs: list[Value]) -> list[Value] | None:
        schema, checker = SCHEMAS[place.operator.op], self.checker
        if any(v.data is None and not schema.input_at(i).shape_only for i, v in enumerate(inputs)):
            return None
        if operation.lacks_sizes:
            return None
        outputs = operation.outputs
        if place.operator.op in VIEWS and inputs[0].data is not None:
            return [
                Value(outputs[0].code, outputs[0].shape, inputs[0].data.reshape(outputs[0].shape))
            ]
        size = sum(math.prod(value.shape) for value in outputs)
        is_run = checker.faults is None or checker.foresee
        given = sum(value.data.size for value in inputs if is_run and value.data is not None)
        if size > SMALL_CONSTANT and (size > given or checker.folded_bytes > MOST_FOLDED_BYTES):
            return None
        is_constant = all(map(self.is_constant, place.operator.inputs))
        if not checker.effort.may_fold(place.operator.op, operation, is_constant):
            return None
        try:
            values = operation.evaluate(1, checker.tuned)
        except UnpredictableError:
            if checker.faults is not None or any(value.code == DType.SHAPE for value in outputs):
                raise
            return None  # a branch that is never taken may hold it
        checker.folded_bytes += sum(value.data.nbytes for value in values if value.data is not None)
        return values

    def in_python(self, place: Place, inputs: list[Value], outputs: list[Value]) -> list[Value]:
        op, fields = place.operator.op, place.operator.fields
        matching_row(place, self.checker.version)
        self.check_level(place, inputs, outputs)
        if op in (Op.CONST, Op.CONST_SHAPE):
            return self.constant(place, outputs)
        regions: tuple[Inference, ...] = ()
        found = outputs
        if op is Op.VARIABLE:
            return []
        if op is Op.VARIABLE_WRITE:
            self.checker.variables.check(place, fields["name"], inputs[0])
        elif op is Op.VARIABLE_READ:
            variable = self.checker.variables.check(place, fields["name"], outputs[0])
            found = [Value(variable.code, variable.shape)]
        elif op is Op.COND_IF:
            control.check_condition(place, "condition", inputs[:1])
            is_known = self.checker.foresee and inputs[0].data is not None
            regions = tuple(
                self.region(
                    place, key, inputs[1:], not is_known or control.is_true(inputs[0]) == case
                )
                for key, case in (("then_graph", True), ("else_graph", False))
            )
            found = regions[0].outputs
            control.check_same(place, "else_graph gives", regions[1].outputs, found)
        elif op is Op.WHILE_LOOP:
            regions = tuple(self.region(place, key, inputs) for key in ("cond_graph", "body_graph"))
            control.check_condition(place, "the result of cond_graph", regions[0].outputs)
            control.check_same(place, "body_graph gives", regions[1].outputs, inputs)
            found = inputs
        elif op is not Op.CUSTOM and all(map(is_static, inputs)):
            regions = (self.composite(place, inputs),)
            found = regions[0].outputs
        control.check_same(place, "its outputs are declared as", outputs, found)
        if self.checker.faults is None and not all(map(is_static, found)):
            raise UnsupportedError(f"{place}: the sizes of its outputs must be declared")
        self.steps.append(Checked(place, None, regions))
        return [Value(value.code, value.shape) for value in found]

    def check_level(self, place: Place, inputs: list[Value], outputs: list[Value]) -> None:
        """What the core checks for its own operators."""
        calls.check_not_empty(place, inputs + outputs)
        calls.check_level(place.operator.op, place, inputs, outputs, self.checker.level)

    def constant(self, place: Place, outputs: list[Value]) -> list[Value]:
        operator = place.operator
        if self.is_constant(operator.outputs[0]):
            return [self.checker.constants[id(self.block), operator.outputs[0]]]
        values = operator.fields["values"]
        if values is None:
            raise ValidationError(f"{place}: the constant has no data")
        try:
            is_shape = outputs[0].code == DType.SHAPE
            value = (
                vector_of(values, DType.SHAPE) if is_shape else value_of(values, outputs[0].code)
            )
        except TosaError as error:
            raise broken(type(error), place, "wrong_argument", f"values {error}") from None
        if not is_shape or outputs[0].shape != ():
            control.check_same(place, "its values are", [value], outputs)
        self.remember(place, [value := self.checker.stored(value)])
        return [value]

    def region(
        self, place: Place, key: str, inputs: list[Value], is_reached: bool = True
    ) -> Inference:
        block = place.operator.fields[key]
        if not isinstance(block, Block):
            raise ValidationError(f"{place}: {key} {block!r} names no region")
        control.check_nesting(place, self.depth, self.checker.level)
        takes = [declared(block.tensors[name]) for name in block.inputs if name in block.tensors]
        control.check_same(place, f"{key} takes", takes, inputs)
        # A loop's values change, and a branch needs only those that decide its shapes.
        if self.checker.foresee:
            kept = _unchanged_inputs(place.operator)
        else:
            is_branch = place.operator.op is Op.COND_IF
            kept = {i for i, value in enumerate(inputs) if is_branch and value.code == DType.SHAPE}
        inputs = [v if i in kept else Value(v.code, v.shape) for i, v in enumerate(inputs)]
        signature = [(v.code, v.shape, _content(v)) for v in inputs]
        is_reached = is_reached and self.is_reached
        identity = (id(block), self.depth, is_reached, *signature)
        if identity not in self.known_regions:
            self.checker.effort.enter(place, block)
            self.known_regions[identity] = Inference(block, inputs, self.checker, self, is_reached)
        return self.known_regions[identity]

    def composite(self, place: Place, inputs: list[Value]) -> Inference:
        """A file's operator whose meaning is a body of others runs as a region."""
        block = expand(place, inputs)
        outer = self.checker
        checker = Checker(
            block, None, outer.level, mode=outer.mode, faults=outer.faults, foresee=outer.foresee
        )
        return Inference(block, None, checker)
