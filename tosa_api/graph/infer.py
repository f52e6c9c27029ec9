"""Walks a block with the core's checks: every tensor gets its shape, and constants their values."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tosa_api._collector import collector_paused
from tosa_api._generated.dtypes import KINDS
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api.core.arrays import Value, value_of, vector_of
from tosa_api.core.operation import Operation
from tosa_api.errors import (
    LimitError,
    TosaError,
    UnpredictableError,
    UnsupportedError,
    ValidationError,
)
from tosa_api.graph.effort import Effort
from tosa_api.graph.ir import Block, Place, Tensor
from tosa_api.graph.rows import matching_row
from tosa_api.hooks import calls, control
from tosa_api.hooks.variables import Variables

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
    ) -> None:
        self.version, self.level, self.mode, self.tuned = version, level, mode, tuned
        self.faults = faults  # if it is a list, a walk notes each fault and goes on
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
        with np.errstate(invalid="ignore"):  # signalling NaNs
            return Value(value.code, value.shape, value.data.astype(np.float64))

    def operation(
        self,
        place: Place,
        inputs: Sequence[Value],
        outputs: Sequence[Value],
        mode: int | None = None,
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
        )


def declared(tensor: Tensor) -> Value:
    return Value(tensor.tosa_dtype, tensor.shape)


def is_static(value: Value) -> bool:
    return value.shape is not None and None not in value.shape


def _slice_size(inputs: list[Value], output: Value) -> Value:
    """Exporters write -1, "to the end", for an axis whose size is unknown."""
    source, *operands = inputs
    start, size = operands
    if any(
        v.code != DType.SHAPE or v.data is None or v.shape != (len(source.shape),) for v in operands
    ):
        return size
    assert start.data is not None and size.data is not None
    unknown = [stated is None for stated in output.shape or [None] * len(source.shape)]
    if len(unknown) != len(source.shape):
        return size
    to_the_end = np.array(source.shape, np.int64) - start.data
    return Value(
        size.code, size.shape, np.where((size.data == -1) & unknown, to_the_end, size.data)
    )


@collector_paused()
def faults(block: Block, version: str | None, level: str | None = None) -> list[TosaError]:
    """The first fault of each operator. Where sizes are unknown, only types are checked."""
    found: list[TosaError] = []
    with contextlib.suppress(_EnoughFaults):
        Inference(block, None, Checker(block, version, level, faults=found))
    return list({str(error): error for error in found}.values())


class Inference:
    """One block, checked for given inputs or, without them, for those that it declares."""

    def __init__(
        self,
        block: Block,
        inputs: Sequence[Value] | None,
        checker: Checker,
        outer: Inference | None = None,
    ) -> None:
        self.block, self.checker = block, checker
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
                self.write(where, name, inputs[index] if inputs else self.declaration(where, name))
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
            kind = "block-scaled " * bool(tensor.block_scale) + tensor.tosa_dtype.name
            raise UnsupportedError(
                f"{where}: tensor {name!r} is {kind}, which cannot be computed with"
            )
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
            for name, value in zip(operator.outputs, outputs, strict=True):
                self.write(place, name, value)
        except TosaError as error:
            self.checker.report(error, place)
            for name in set(operator.outputs) & self.block.tensors.keys():
                self.values.setdefault(name, declared(self.block.tensors[name]))

    def native(self, place: Place, inputs: list[Value], outputs: list[Value]) -> list[Value]:
        operator, checker = place.operator, self.checker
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

    def remember(self, place: Place, values: list[Value]) -> None:
        for name, value in zip(place.operator.outputs, values, strict=True):
            if name not in self.values:  # a second write is about to be refused
                self.checker.constants[id(self.block), name] = value

    def fold(self, place: Place, operation: Operation, inputs: list[Value]) -> list[Value] | None:
        schema, checker = SCHEMAS[place.operator.op], self.checker
        if any(v.data is None and not schema.input_at(i).shape_only for i, v in enumerate(inputs)):
            return None
        outputs = operation.outputs
        if place.operator.op in VIEWS and inputs[0].data is not None:
            return [
                Value(outputs[0].code, outputs[0].shape, inputs[0].data.reshape(outputs[0].shape))
            ]
        size = sum(math.prod(value.shape) for value in outputs)
        given = sum(math.prod(value.shape) for value in inputs) if checker.faults is None else 0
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
            regions = tuple(
                self.region(place, key, inputs[1:]) for key in ("then_graph", "else_graph")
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
        for value in inputs + outputs:
            if value.code != DType.SHAPE and any(
                n is not None and n < 1 for n in value.shape or ()
            ):
                message = (
                    f"a tensor has shape {list(value.shape)}, but every size must be at least 1"
                )
                raise calls.broken(ValidationError, place, "empty_tensor", message)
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
            raise calls.broken(type(error), place, "wrong_argument", f"values {error}") from None
        if not is_shape or outputs[0].shape != ():
            control.check_same(place, "its values are", [value], outputs)
        self.remember(place, [value := self.checker.stored(value)])
        return [value]

    def region(self, place: Place, key: str, inputs: list[Value]) -> Inference:
        block = place.operator.fields[key]
        if not isinstance(block, Block):
            raise ValidationError(f"{place}: {key} {block!r} names no region")
        control.check_nesting(place, self.depth, self.checker.level)
        takes = [declared(block.tensors[name]) for name in block.inputs if name in block.tensors]
        control.check_same(place, f"{key} takes", takes, inputs)
        # A loop's values change, and a branch needs only those that decide its shapes.
        keeps = place.operator.op is Op.COND_IF
        inputs = [v if keeps and v.code == DType.SHAPE else Value(v.code, v.shape) for v in inputs]
        signature = [(v.code, v.shape, v.data is not None and v.data.tobytes()) for v in inputs]
        identity = (id(block), self.depth, *signature)
        if identity not in self.known_regions:
            self.checker.effort.enter(place, block)
            self.known_regions[identity] = Inference(block, inputs, self.checker, self)
        return self.known_regions[identity]

    def composite(self, place: Place, inputs: list[Value]) -> Inference:
        """A file's operator whose meaning is a body of others runs as a region."""
        from tosa_api.graph.trace import expand

        block = expand(place, inputs)
        checker = Checker(
            block, None, self.checker.level, mode=self.checker.mode, faults=self.checker.faults
        )
        return Inference(block, None, checker)
