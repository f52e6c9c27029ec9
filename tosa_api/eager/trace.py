"""Records the operators that a Python function calls, as a block."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.core import eager
from tosa_api.core.arrays import Value
from tosa_api.core.operation import Entry, Operation
from tosa_api.eager import checking, composites, factory, naming
from tosa_api.eager.constant_pool import ConstantPool
from tosa_api.eager.evaluation import constant_values
from tosa_api.eager.traced import Traced
from tosa_api.errors import TosaError, ValidationError, broken
from tosa_api.hooks import calls
from tosa_api.hooks.variables import Variables
from tosa_api.ir.builder import BlockBuilder, default_fields
from tosa_api.ir.records import SIGNED, UNSIGNED, Block, Operator, Place, Tensor, not_computable
from tosa_api.ir.rewriter import renamed
from tosa_api.ir.rows import operand_types

T = TypeVar("T")


@dataclass
class Trace:
    """What the recorders of one graph's blocks share."""

    rules: checking.Rules = (None,)
    #: True in `Graph.rewrite`, where calling a branch or a loop's part copies its operators.
    is_edit: bool = False
    has_copies: bool = False
    has_unknown_sizes: bool = False
    region_count: int = 0
    variables: Variables = field(default_factory=Variables)
    #: The operator that first declared each variable.
    declarations: dict[str, Operator] = field(default_factory=dict)
    #: The variables' declarations in the graphs that were copied into the trace.
    copied_declarations: dict[str, Operator] = field(default_factory=dict)


class Recorder:
    """Builds one block. Hooks and the core's eager path call it in place of computing."""

    def __init__(
        self, name: str, trace: Trace | None = None, builder: BlockBuilder | None = None
    ) -> None:
        self.name, self.trace, self.builder = name, trace or Trace(), builder or BlockBuilder({})
        self.variables = self.trace.variables
        #: The composite whose body this block is.
        self.expanding: Op | None = None
        self.producers: dict[str, Operator] = {}
        #: Final names, by recorded name: `chosen` with `named`, or `inherited` from another graph.
        self.chosen: dict[str, str] = {}
        self.inherited: dict[str, str] = {}
        self._chosen_names: set[str] = set()
        #: The tensors that follow from constants alone, and the values computed so far.
        self._constants: set[str] = set()
        self._values: dict[str, Value] = {}
        self.pool = ConstantPool(self)
        #: One object for each tensor and signedness, so that rules can compare them with `is`.
        self._traced: dict[str, dict[int, Traced]] = {}

    def traced(self, name: str, unsigned: bool = False) -> Traced:
        tensor = self.builder.tensors[name]
        code = UNSIGNED.get(tensor.tosa_dtype, tensor.tosa_dtype) if unsigned else tensor.tosa_dtype
        views = self._traced.setdefault(name, {})
        if code not in views:
            value = Value(code, tensor.shape)
            if name in self._constants and SCHEMAS[self.producers[name].op].constant:
                value = checking.literal(tensor, self.producers[name].fields["values"])
            elif code is DType.SHAPE:
                value = self._values.get(name, value)
            if value.data is not None and value.code != code:
                value = Value(code, value.shape, value.data.view(f"u{value.data.itemsize}"))
            views[code] = Traced(self, name, value)
        return views[code]

    def operands(self, operator: Operator) -> list[Traced]:
        """The operator's traced inputs. One that it reads as unsigned has an unsigned type."""
        flags = (one.unsigned_by for one in SCHEMAS[operator.op].inputs)
        unsigned = {index for index, flag in enumerate(flags) if flag and operator.fields[flag]}
        return [self.traced(name, index in unsigned) for index, name in enumerate(operator.inputs)]

    def values_of(self, name: str) -> Array | None:
        if name not in self._constants:
            return None
        tensors = self.builder.tensors
        return constant_values(name, self.producers, tensors, self._values, checking.ANY_RULES)

    def declare(self, stem: str, value: Value) -> Traced:
        dtype = DType(value.code)
        name = self.builder.declare(stem, value.shape, SIGNED.get(dtype, dtype))
        self._traced[name] = {value.code: Traced(self, name, value)}
        return self._traced[name][value.code]

    def add(
        self,
        op: Op,
        inputs: Sequence[Value],
        outputs: Sequence[Value],
        fields: Mapping[str, Any],
        stem: str = "",
    ) -> list[Traced]:
        names = tuple([self.own(op, value).name for value in inputs])
        # Keep the values of constants and shape operators, since later shapes depend on them.
        # A hook's results, such as a variable's value, are known only in a run.
        known = SCHEMAS[op].constant or SCHEMAS[op].meaning != "hook"
        results = [
            self.declare(
                stem or f"{op.name.lower()}_{len(self.builder.tensors) - len(self.pool.aliases)}",
                value if known else Value(value.code, value.shape),
            )
            for value in outputs
        ]
        written = tuple([one.name for one in results])
        self._append(
            Operator(op, names, written, default_fields(op) | dict(fields), self.builder.location)
        )
        self._note_shapes(written, results)
        return results

    def adopt(self, operator: Operator) -> None:
        """Add an operator of another block as it is. Its tensors are declared here already."""
        tensors = self.builder.tensors
        self._append(operator)
        nested = (
            one for top in operator.regions for block in top.walk() for one in block.operators
        )
        for one in (operator, *nested):
            if one.op is Op.VARIABLE:
                declared = Value(one.fields["type"], tuple(one.fields["var_shape"]))
                self.variables.declare(one.op, one.fields["name"], declared, None)
                self.trace.declarations.setdefault(one.fields["name"], one)
        gives_shapes = operator.outputs and tensors[operator.outputs[0]].tosa_dtype is DType.SHAPE
        if gives_shapes and (operation := self.checked(operator)):
            with contextlib.suppress(TosaError):  # running the graph will report the error
                self._note_shapes(operator.outputs, _outputs(operator.op, operation))

    def checked(self, operator: Operator) -> Operation | None:
        """The core's checked form of an operator; None if the core cannot check it, or refuses."""
        inputs = [self.traced(name) for name in operator.inputs]
        if checking.is_computed(operator.op) and all(one.shape is not None for one in inputs):
            with contextlib.suppress(TosaError):
                tensors = self.builder.tensors
                return checking.check_recorded(operator, inputs, tensors, checking.ANY_RULES)
        return None

    def _append(self, operator: Operator) -> None:
        self.builder.operators.append(operator)
        self.producers.update(dict.fromkeys(operator.outputs, operator))
        if operator.op is Op.VARIABLE:
            self.trace.declarations.setdefault(operator.fields["name"], operator)
        if self._constants.issuperset(operator.inputs) and _folds(operator, self.builder.tensors):
            self._constants.update(operator.outputs)

    def _note_shapes(self, names: Sequence[str], values: Sequence[Value]) -> None:
        for name, value in zip(names, values, strict=True):
            if value.code == DType.SHAPE and value.data is not None:
                self._values[name] = value
                self._constants.add(name)

    def copy(self, block: Block, inputs: Sequence[Value]) -> list[str]:
        """Add a block's operators, to read these inputs, and give its outputs' names here."""
        builder, label = self.builder, f"block {block.name!r}"
        self.trace.has_copies = True
        names = {n: self.own(label, v).name for n, v in zip(block.inputs, inputs, strict=True)}
        for operator in block.operators:
            for name in operator.outputs:
                names[name] = new = builder.fresh(name)
                builder.tensors[new] = block.tensors[name]._replace(name=new)
                self.inherited[new] = name
                self.trace.has_unknown_sizes |= None in (block.tensors[name].shape or ())
            is_repeated = operator.op is Op.VARIABLE and operator.fields["name"] in self.variables
            self.adopt(
                operator._replace(
                    inputs=tuple([names[name] for name in operator.inputs]),
                    outputs=tuple([names[name] for name in operator.outputs]),
                    location=operator.location or builder.location,
                )
            )
            if is_repeated:
                builder.operators.pop()
        return [names[name] for name in block.outputs]

    def rename(self, names: Mapping[str, str], start: int) -> None:
        """Rename tensors written from operator `start` on, to names that are already declared."""
        builder = self.builder
        for position, operator in enumerate(builder.operators[start:], start):
            written = not names.keys().isdisjoint(operator.outputs)
            builder.operators[position] = operator = operator._replace(
                inputs=tuple([names.get(name, name) for name in operator.inputs]),
                outputs=tuple([names.get(name, name) for name in operator.outputs]),
                location=builder.location if written else operator.location,
            )
            self.producers.update(dict.fromkeys(operator.outputs, operator))
        for old, new in names.items():
            del builder.tensors[old], self.producers[old]
            for code, view in self._traced.pop(old, {}).items():
                view.name = new
                if view.shape == builder.tensors[new].shape:  # which may state more sizes
                    self._traced.setdefault(new, {})[code] = view
            if old in self._values:
                self._values[new] = self._values.pop(old)
            if old in self.chosen:
                self.chosen[new] = self.chosen.pop(old)
            if old in self._constants:
                self._constants.add(new)

    def own(self, label: object, value: Value) -> Traced:
        """The value as a tensor of this block. An array becomes a constant."""
        if isinstance(value, Traced) and value.recorder is self:
            return value
        # Refuse another block's named constant: a later edit of it would miss a copy made here.
        is_named = (
            isinstance(value, Traced)
            and value.recorder.trace is self.trace
            and value.name in value.recorder.chosen
        )
        if value.data is None or is_named:
            raise ValidationError(
                f"{label}: {value!r} belongs to another function's trace; a branch or a loop can "
                "use only what its input_list passes to it"
            )
        return self.pool.shared(value)

    def constant(self, value: Value) -> Traced:
        """Record a call of `const` or `const_shape`."""
        return self.pool.separate(value) if self.trace.is_edit else self.pool.alias(value)

    def twin(self, value: Traced) -> Traced:
        """Another tensor with the same values."""
        if (producer := value.producer) and SCHEMAS[producer.op].constant:
            return self.add(producer.op, [], [value], producer.fields)[0]
        return self.add(Op.IDENTITY, [value], [value], {})[0]

    def choose(self, given: Value, name: str) -> Traced:
        """Carry out `named`. A shared constant, or a tensor with another name, is copied first."""
        is_own = isinstance(given, Traced) and given.recorder is self
        if is_own and self.chosen.get(cast(Traced, given).name) == name:
            return cast(Traced, given)
        if name in self._chosen_names:
            if (same := self.pool.named_before(given, name)) is None:
                raise naming.duplicate(name)
            return same
        if given.data is not None and (not is_own or self.pool.is_shared(cast(Traced, given))):
            value = self.pool.separate(given)
        else:
            value = self.own("named", given)
        if value.name in self.chosen:
            value = self.twin(value)
        self.chosen[value.name] = name
        self._chosen_names.add(name)
        self.pool.note_name(value, name)
        return value

    def record(
        self, entry: Entry, inputs: Sequence[object], attributes: tuple[Any, ...], out_dtype: object
    ) -> list[Traced]:
        op = Op[entry.name]
        for one in inputs:
            if isinstance(one, Traced):
                _check_usable(op, one)
        first = inputs[0] if inputs else None
        is_open = isinstance(first, Value) and checking.has_unknown_size(first)
        closed, axes = (
            checking.with_ends(op, inputs, cast(Value, first).shape) if is_open else (inputs, [])
        )
        try:
            operation = checking.check(
                op, closed, attributes, self.trace.rules, out_dtype=out_dtype
            )
        except ValidationError as error:
            error.args = (f"{error}{_advice(op, inputs)}",)
            raise
        if operation.deferred and not self._lacks_sizes(operation.inputs):
            raise ValidationError(f"{op}: the operands that decide its shape must be constants")
        outputs = _outputs(op, operation)
        operands = [
            given if isinstance(given, Traced) else bound
            for given, bound in zip(inputs, operation.inputs, strict=True)
        ]
        if axes:
            shape = tuple(None if axis in axes else n for axis, n in enumerate(outputs[0].shape))
            outputs[0] = Value(outputs[0].code, shape)
        if (axes or op is Op.RESHAPE) and not isinstance(inputs[-1], Traced):
            # Record the result's sizes as the operand: a file may have -1 only for an unknown one.
            sizes = np.array([size or -1 for size in outputs[0].shape], np.int64)
            operands[-1] = Value(DType.SHAPE, operands[-1].shape, sizes)
        fields = zip(SCHEMAS[op].attributes, operation.attributes, strict=True)
        return self.add(
            op, operands, outputs, {f.name: checking.field_value(f, value) for f, value in fields}
        )

    def composite(
        self, op: Op, inputs: Sequence[object], attributes: tuple[Any, ...]
    ) -> list[Traced] | None:
        """Record a composite as one operator. None asks the caller for its body instead."""
        if op is self.expanding:
            return None
        for one in inputs:
            if isinstance(one, Traced):
                _check_usable(op, one)
        if (bound := composites.bound(op, inputs, attributes)) is None:
            return None
        operands, fields = bound
        _, outputs = body_of(op, operands, fields, self.trace.has_unknown_sizes)
        if any(one.code in SIGNED for one in outputs):  # only a RESCALE can mark a result unsigned
            return None
        return self.add(op, operands, outputs, fields)

    def _lacks_sizes(self, inputs: Sequence[Value]) -> bool:
        """Whether the inputs' sizes, once they are known, may settle an operator's shape."""
        return any(
            checking.has_unknown_size(one)
            or (self.trace.has_unknown_sizes and one.code == DType.SHAPE and one.data is None)
            for one in inputs
        )

    def region(
        self, role: str, function: Callable[..., Any], inputs: Sequence[Value]
    ) -> tuple[Block, list[Value]]:
        self.trace.region_count += 1
        recorder = Recorder(f"{role}_{self.trace.region_count - 1}", self.trace)
        recorder.builder.location = self.builder.location
        return recorder.run(function, inputs)

    def run(
        self,
        function: Callable[..., Any],
        inputs: Sequence[Value | Tensor],
        names: Sequence[str] | None = None,
        output_names: Sequence[str] | None = None,
    ) -> tuple[Block, list[Value]]:
        """Trace the function, and give the block and its outputs' types and shapes."""
        given = [self._input(f"input_{index}", one) for index, one in enumerate(inputs)]
        self.trace.has_unknown_sizes |= any(map(checking.has_unknown_size, given))
        with eager.recording(self):
            returned = function(*given)
            results = calls.results("trace", "the function", [] if returned is None else returned)
        outputs: list[str] = []
        taken = {one.name for one in given}
        for result in self.pool.merge(results):
            if result.name in taken:  # each output is a tensor of its own
                result = self.add(Op.IDENTITY, [result], [result], {})[0]
            outputs.append(result.name)
            taken.add(result.name)
        block = self.builder.block(self.name, [one.name for one in given], outputs)
        final = naming.final_names(block, names, output_names, self.chosen, self.inherited)
        return renamed(block, final), [Value(one.code, one.shape) for one in results]

    def _input(self, stem: str, given: Value | Tensor) -> Traced:
        """Declare an input. Another graph's tensor passes on its name and its quantization."""
        if isinstance(given, Value):
            return self.declare(stem, Value(given.code, given.shape))
        dtype, tensors = given.tosa_dtype, self.builder.tensors
        code = UNSIGNED.get(dtype, dtype) if given.unsigned else dtype
        value = self.declare(stem, Value(code, given.shape))
        tensors[value.name] = tensors[value.name]._replace(quantization=given.quantization)
        self.inherited[value.name] = given.name
        return value


def named(value: T, name: str) -> T:
    """Give a traced value this name in the graph, and return it. Eagerly, only return it."""
    if not isinstance(name, str) or not name:
        raise ValidationError(f"named: name must be text that is not empty, got {name!r}")
    recorder = eager.active_recorder()
    if not isinstance(recorder, Recorder):
        return value
    return cast(T, recorder.choose(calls.argument("named", "value", value), name))


def _outputs(op: Op, operation: Operation) -> list[Value]:
    """The results' types and shapes. A shape operator's also has its values, if they are known."""
    outputs, schema = operation.outputs, SCHEMAS[op]
    if not outputs:
        return outputs
    if outputs[0].code != DType.SHAPE:
        return [Value(operation.out_type, outputs[0].shape), *outputs[1:]]
    read = (v for index, v in enumerate(operation.inputs) if not schema.input_at(index).shape_only)
    if operation.deferred or operation.lacks_sizes or any(one.data is None for one in read):
        return outputs
    return operation.evaluate(1, tuned=False)


def _folds(operator: Operator, tensors: Mapping[str, Tensor]) -> bool:
    """Whether the operator's results can be computed now, given constant inputs."""
    schema = SCHEMAS[operator.op]
    if schema.constant:
        is_pure = operator.fields["values"] is not None
    else:
        is_pure = schema.meaning in ("scalar", "kernel", "body") and not checking.without_meaning(
            operator
        )
    return is_pure and all(checking.is_computable(tensors[name]) for name in operator.outputs)


def _check_usable(op: Op, value: Traced) -> None:
    if value.shape is None:
        raise ValidationError(f"{op}: {value!r} has an unknown rank; use with_shapes first")
    tensor = value.recorder.builder.tensors[value.name]
    if not checking.is_computable(tensor):
        raise not_computable(op, tensor)


def _advice(op: Op, inputs: Sequence[object]) -> str:
    """A hint to append to an operator's error, for mistakes that occur only in a trace."""
    schema = SCHEMAS[op]
    has_int48 = any(isinstance(one, Value) and one.code == DType.INT48 for one in inputs)
    for index, one in enumerate(inputs):
        if isinstance(one, Value) and one.code == DType.INT64:
            allowed = operand_types(op, schema.input_at(index).name)
            if DType.INT48 in allowed and (has_int48 or DType.INT64 not in allowed):
                return "; to trace an int48 tensor, mark its array with int48()"
        is_int8 = isinstance(one, Value) and one.code == DType.INT8
        if is_int8 and DType.MXINT8 in operand_types(op, schema.input_at(index).name):
            return "; to trace mxint8, give a placeholder of DType.MXINT8, or a bare constant array"
        if isinstance(one, list | tuple) and any(size is None for size in one):
            return "; for a size that is unknown, write -1 or compute it with dim()"
    return ""


def body_of(
    op: Op, inputs: Sequence[Value], fields: Mapping[str, Any], has_unknown_sizes: bool = False
) -> tuple[Block, list[Value]]:
    """Trace a composite's body: a block with an input for each operand, and its results."""
    recorder = Recorder(op.name.lower(), Trace(has_unknown_sizes=has_unknown_sizes))
    recorder.expanding = op
    schema = SCHEMAS[op]
    results: list[Value] = []

    def body(*given: Value) -> list[Value]:
        # Shapes and `const` operands may decide results' shapes, so the body gets their values.
        operands = [
            Value(one.code, one.shape, one.data)
            if one.data is not None and (one.code == DType.SHAPE or operand.const)
            else own
            for operand, one, own in zip(schema.operands(len(inputs)), inputs, given, strict=True)
        ]
        results.extend(calls.results(op, "its body", factory.call(op, operands, fields)))
        return results

    block, outputs = recorder.run(body, inputs)
    return block, [
        Value(one.code, one.shape, result.data) if one.code == DType.SHAPE else one
        for one, result in zip(outputs, results, strict=True)
    ]


def expand(place: Place, inputs: Sequence[Value]) -> Block:
    """The body of the composite at `place`. Errors and profiles still name the composite."""
    op = place.operator.op
    try:
        block, _ = body_of(op, inputs, place.operator.fields, any(map(_is_open, inputs)))
    except TosaError as error:
        message = str(error).removeprefix(f"{op}: ")
        raise broken(type(error), place, error.rule or "", message) from None
    origins = place.origins
    positions = tuple([one.position for one in origins])
    return block._replace(source=origins[0].block, origins=(positions,) * len(block.operators))


def _is_open(value: Value) -> bool:
    return checking.has_unknown_size(value) or (value.code == DType.SHAPE and value.data is None)
