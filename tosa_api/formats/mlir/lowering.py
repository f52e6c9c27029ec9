"""Turns a parsed function into a Block, in which values are named tensors."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from tosa_api import limits
from tosa_api._generated.dtypes import PACKED
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Field, Operand, spread
from tosa_api.errors import TosaError, UnsupportedError
from tosa_api.formats.mlir.fields import FieldReader, is_unsigned
from tosa_api.formats.mlir.operations import CALL, CONSTANT, TERMINATORS, Operation, Region, Use
from tosa_api.formats.mlir.outline import Function, Outline
from tosa_api.formats.mlir.spelling import DTYPES, OPERATORS, RESULT_NAMES
from tosa_api.formats.mlir.values import Attributes, Type
from tosa_api.ir.builder import BlockBuilder
from tosa_api.ir.records import Block, Operator, Tensor
from tosa_api.ir.rows import type_rows
from tosa_api.serial.private import from_custom
from tosa_api.serial.read_regions import MOST_IGNORED

_BEFORE_1_0 = "; the dialect had other forms before LLVM 21, which are not read"
_ANY_KIND = {DType.BOOL, DType.INT8, DType.FP32}


class Value(NamedTuple):
    draft: Draft
    name: str
    type: Type
    is_declared: bool = True


class Draft(BlockBuilder):
    """A block in the making."""

    def __init__(self, outer: Draft | None = None) -> None:
        super().__init__({})
        self.outer = outer
        self.inputs: list[str] = []
        #: The operator that writes each constant.
        self.constants: dict[str, Operator] = {}
        #: This block's name for each tensor of the outer block that it uses: constants that were
        #: copied in, and tensors that must be passed in as inputs.
        self.copied: dict[str, str] = {}
        self.captured: dict[str, str] = {}

    def name_of(self, value: Value) -> str:
        if value.draft is self:
            return value.name
        assert self.outer
        return self.own(self.outer.name_of(value))

    def own(self, theirs: str, *, is_passed: bool = False) -> str:
        """This block's name for the outer block's tensor `theirs`.

        A constant is copied in, so that it stays a constant, unless `is_passed`. Any other tensor
        is noted in `captured`, to become an input.
        """
        assert self.outer
        constant = None if is_passed else self.outer.constants.get(theirs)
        names = self.copied if constant else self.captured
        if theirs not in names:
            name = names[theirs] = self.fresh(theirs)
            self.tensors[name] = self.outer.tensors[theirs]._replace(name=name)
            if constant:
                self.constants[name] = constant._replace(outputs=(name,))
                self.operators.append(self.constants[name])
        return names[theirs]


class Scope(NamedTuple):
    """The values that a region's text can name."""

    values: dict[str, list[Value]]
    outer: Scope | None


@cache
def _only_moves(op: Op, name: str) -> bool:
    """Whether the operator only moves the values of this port, so their sign does not matter.

    That holds for the operators in `tosa_api.hooks`, such as control flow, and for a port whose
    type passes from input to output and may be boolean, integer or float.
    """
    schema = SCHEMAS[op]
    if schema.meaning == "hook":
        return True
    rows, ports = type_rows(op), {one.name: one.variable for one in schema.inputs + schema.outputs}
    sides = schema.inputs, schema.outputs
    is_kept = all(ports[name] in [one.variable for one in side] for side in sides)
    return is_kept and {row.types.get(name) for row in rows} >= _ANY_KIND


class Lowering:
    def __init__(self, text: Outline, find: Callable[[str], Function | None]) -> None:
        self.text, self.fields, self._find = text, FieldReader(text), find
        #: What the text states to no effect, which `validate` reports.
        self.ignored: list[str] = []
        #: The tensors of unsigned types that an operator's flag says are signed.
        self.signed: set[Value] = set()
        self._depth = 0

    def function(
        self, function: Function, draft: Draft, given: Sequence[Value] | None
    ) -> tuple[list[Value], list[Value]]:
        """Add the function's operators to `draft`, and return its arguments and its results.

        `given` are a call's operands. If it is None, the arguments become inputs of the block.
        """
        region = self.text.body(function.body, function.arguments)
        self._check_types(
            region.position, [one.type for one in region.arguments], function.type.inputs
        )
        inputs, outputs = self._region(region, draft, None, given)
        position = region.operations[-1].position
        self._check_types(position, [one.type for one in outputs], function.type.results)
        return inputs, outputs

    def _check_types(self, position: int, found: list[Type], stated: list[Type]) -> None:
        if found != stated:
            first, second = (", ".join(map(str, one))[:400] for one in (found, stated))
            raise self.text.error(f"the values are ({first}), but ({second}) is stated", position)

    def _region(
        self,
        region: Region,
        draft: Draft,
        outer: Scope | None,
        given: Sequence[Value] | None = None,
    ) -> tuple[list[Value], list[Value]]:
        limits.NESTING.check(self._depth, "the graph")
        self._depth += 1
        scope, inputs = Scope({}, outer), []
        for index, (name, stated, position) in enumerate(region.arguments):
            if given:
                inputs.append(given[index])
            elif stated.is_tensor or stated.shape or outer:
                inputs.append(self._declare(draft, name, stated, position))
            else:  # an argument that is no tensor or shape is an error only if it is used
                inputs.append(Value(draft, name, stated, is_declared=False))
            self._define(scope, name, inputs[-1:], position)
        if given is None:
            draft.inputs += [one.name for one in inputs if one.is_declared]
        if not region.operations or region.operations[-1].name not in TERMINATORS:
            raise self.text.error("the region ends with no return or tosa.yield", region.position)
        for operation in region.operations[:-1]:
            self.operation(operation, draft, scope)
        self._depth -= 1
        return inputs, self._operands(region.operations[-1], scope)

    def _declare(self, draft: Draft, stem: str, stated: Type, position: int) -> Value:
        limits.NAME_LENGTH.check(len(stem), "a tensor's name")
        limits.TENSORS.check(len(draft.tensors), "the file")
        name = draft.fresh(stem) if stem in draft.tensors else stem
        draft.tensors[name] = self.fields.tensor(name, stated, position)
        return Value(draft, name, stated)

    def _define(self, scope: Scope, name: str, values: list[Value], position: int) -> None:
        if scope.values.setdefault(name, values) is not values:
            raise self.text.error(f"%{name[:100]} is defined twice", position)

    def _value(self, use: Use, scope: Scope | None) -> Value:
        while scope and use.name not in scope.values:
            scope = scope.outer
        if not scope or use.number >= len(scope.values[use.name]):
            name = f"%{use.name[:100]}" + (f"#{use.number}" if scope else "")
            raise self.text.error(f"{name} is not defined before this use", use.position)
        value = scope.values[use.name][use.number]
        if not value.is_declared:
            self.fields.tensor(value.name, value.type, use.position)  # which refuses it
        return value

    def _operands(self, operation: Operation, scope: Scope) -> list[Value]:
        values = [self._value(use, scope) for use in operation.operands]
        if operation.operand_types is not None:
            self._check_types(operation.position, [v.type for v in values], operation.operand_types)
        return values

    def operation(self, operation: Operation, draft: Draft, scope: Scope) -> None:
        if operation.name in TERMINATORS:
            raise self._error(operation, "must end its region")
        count = len(operation.result_types)
        if operation.results and sum([number for _, number in operation.results]) != count:
            raise self._error(operation, f"has {count} results, which its names do not match")
        operands = self._operands(operation, scope)
        if operation.name == CALL:
            results = self._call(operation, draft, operands)
        else:
            results = self._operator(operation, draft, scope, operands)
        unnamed = iter(results)
        for name, number in operation.results:
            self._define(scope, name, list(islice(unnamed, number)), operation.position)

    def _error(self, operation: Operation, problem: str, **kind: Any) -> TosaError:
        return self.text.error(f"{operation.name} {problem}", operation.position, **kind)

    def _call(self, operation: Operation, draft: Draft, operands: list[Value]) -> list[Value]:
        """The function's operators take the call's place."""
        name = self.text.stated_text(operation.attributes | operation.properties, "callee")
        if not (function := self._find(name)):
            raise self._error(operation, f"calls {name[:100]!r}, which has no single body here")
        self._check_types(operation.position, [v.type for v in operands], function.type.inputs)
        self._check_types(operation.position, function.type.results, operation.result_types)
        return self.function(function, draft, operands)[1]

    def _operator(
        self, operation: Operation, draft: Draft, scope: Scope, operands: list[Value]
    ) -> list[Value]:
        op = OPERATORS.get(operation.name, Op.CONST)
        schema, inputs = SCHEMAS[op], [draft.name_of(one) for one in operands]
        self._check_counts(operation, op)
        results = [
            self._declare(draft, stem, stated, operation.position)
            for stem, stated in zip(self._stems(operation), operation.result_types, strict=True)
        ]
        outputs = [one.name for one in results]
        fields = self._fields(operation, op, operands, results)
        if operation.regions:
            fields |= self._regions(operation, op, draft, scope, inputs, outputs)
        location = self.text.location_text(operation.location)
        operator = Operator(op, tuple(inputs), tuple(outputs), fields, location)
        if schema.constant:
            draft.constants[outputs[0]] = operator = self._constant(operation, operator, draft)
        draft.operators.append(from_custom(operator) if op is Op.CUSTOM else operator)
        return results

    def _check_counts(self, operation: Operation, op: Op) -> None:
        schema = SCHEMAS[op]
        regions = sum([field.kind == "graph" for field in schema.attributes])
        for what, found, stated in (
            ("operands", operation.operands, schema.inputs),
            ("results", operation.result_types, schema.outputs),
        ):
            is_open = schema.unsupported or (stated and stated[-1].is_list)
            if stated and stated[0].has_scales:
                if len(found) - len(stated) not in (0, 1):
                    counts = f"{len(stated)}, or {len(stated) + 1} with scales"
                    raise self._error(operation, f"has {len(found)} {what}, but takes {counts}")
            elif len(found) != len(stated) and not is_open:
                names = ", ".join([one.name for one in stated])
                problem = f"has {len(found)} {what}, but takes {len(stated)} ({names})"
                raise self._error(operation, problem + _BEFORE_1_0)
        if len(operation.regions) != regions:
            raise self._error(operation, f"has {len(operation.regions)} regions, not {regions}")

    def _stems(self, operation: Operation) -> list[str]:
        stated = self.text.stated(operation.attributes, RESULT_NAMES)
        if stated and stated.kind == "list" and len(stated.value) == len(operation.result_types):
            return [self.text.stated_text({"": one}, "") for one in stated.value]
        return [
            name if count == 1 else f"{name}#{number}"
            for name, count in operation.results or [("unused", len(operation.result_types))]
            for number in range(count)
        ]

    def _fields(
        self, operation: Operation, op: Op, operands: list[Value], results: list[Value]
    ) -> dict[str, Any]:
        schema, fields = SCHEMAS[op], {}
        given = self._given(operation, op)
        ports = list(zip(spread(schema.inputs, len(operands)), operands, strict=False))
        ports += zip(schema.outputs, results, strict=False)
        for field in schema.attributes:
            if field.name in given and not field.private:
                types = (one.type for port, one in ports if port.variable == field.variable)
                value = self.fields.value(field, given.pop(field.name), next(types, None))
            elif field.kind == "graph":
                continue
            else:
                value = self._absent(operation, field, ports)
            fields[field.name] = value
        for name, attribute in given.items():
            if name in operation.properties:
                problem = f"{operation.name} has no attribute {name[:100]!r}{_BEFORE_1_0}"
                raise self.text.error(problem, attribute.position)
            if "." not in name and len(self.ignored) < MOST_IGNORED:  # else it is another dialect's
                self.ignored.append(f"a {operation.name} states {name[:100]!r}, which it lacks")
        for port, value in ports:
            # An integer's cast keeps its low bits, whichever sign they are then read with.
            is_wrapped = op is Op.CAST and value in results and "i" in operands[0].type.element[:2]
            if is_unsigned(value.type) and not is_wrapped:
                self._check_unsigned(operation, op, port, value, fields)
        if op is Op.VARIABLE:
            self._check_initial(operation, fields)
        return fields

    def _given(self, operation: Operation, op: Op) -> Attributes:
        """Its attributes, under the spec's names."""
        given = operation.attributes | operation.properties
        if len(given) < len(operation.attributes) + len(operation.properties):
            raise self._error(operation, "gives an attribute twice")
        if operation.name == CONSTANT and "value" in given:
            given["values"] = given.pop("value")
        if op is Op.VARIABLE:
            if "sym_name" in given:
                given["name"] = given.pop("sym_name")
            stated = self.text.stated(given, "type")
            if stated and isinstance(stated.value, Type) and stated.value.is_tensor:
                given["var_shape"] = stated._replace(kind="shape", value=stated.value.shape)
        return given

    def _absent(
        self, operation: Operation, field: Field, ports: list[tuple[Operand, Value]]
    ) -> Any:
        if field.kind == "bool" and field.default is None and not field.required:
            return any(is_unsigned(v.type) for port, v in ports if port.unsigned_by == field.name)
        if field.required or (field.default is None and field.kind != "tensor"):
            raise self._error(operation, f"lacks its attribute {field.name}{_BEFORE_1_0}")
        return field.default

    def _check_unsigned(
        self, operation: Operation, op: Op, port: Operand, value: Value, fields: dict[str, Any]
    ) -> None:
        if port.unsigned_by and not fields[port.unsigned_by]:
            self.signed.add(value)
        elif not port.unsigned_by and not _only_moves(op, port.name):
            problem = f"has the {port.name} {value.type}, but TOSA would take it as signed"
            raise self._error(operation, problem, kind=UnsupportedError)

    def _check_initial(self, operation: Operation, fields: dict[str, Any]) -> None:
        initial = self.text.stated(operation.attributes | operation.properties, "initial_value")
        if initial and initial.type:
            found = initial.type.shape, self.fields.dtype(initial.type, initial.position)
            if found != (fields["var_shape"], fields["type"]):
                raise self._error(
                    operation, f"has an initial value of another type, {initial.type}"
                )

    def _constant(self, operation: Operation, operator: Operator, draft: Draft) -> Operator:
        (name,), values = operator.outputs, operator.fields["values"]
        tensor = draft.tensors[name]
        if isinstance(values, tuple):
            if tensor.shape == (0,) and len(values) == 1:  # as MLIR once wrote the empty shape
                return operator._replace(fields={**operator.fields, "values": ()})
            fits = (tensor.shape, tensor.tosa_dtype) == ((len(values),), DType.SHAPE)
        else:
            sizes = values.shape if tensor.shape is None else tensor.shape
            fits = self._has_type(operation, values, tensor) and len(sizes) == len(values.shape)
            fits = fits and all(a in (b, None) for a, b in zip(sizes, values.shape, strict=True))
            draft.tensors[name] = tensor._replace(shape=values.shape)
        if not fits:
            raise self._error(operation, f"has values that do not fit {operation.result_types[0]}")
        return operator

    def _has_type(self, operation: Operation, values: Any, tensor: Tensor) -> bool:
        """NumPy's types do not tell mxint8 from int8, nor a block-scaled type from its values'."""
        given = self.text.resolved(self._given(operation, Op.CONST)["values"])
        assert given.type
        dtypes = {DTYPES[given.type.element], tensor.tosa_dtype}
        if dtypes & {*PACKED, DType.MXINT8}:
            return len(dtypes) == 1
        return bool(values.dtype == tensor.dtype)

    def _regions(
        self,
        operation: Operation,
        op: Op,
        draft: Draft,
        scope: Scope,
        inputs: list[str],
        outputs: list[str],
    ) -> dict[str, Block]:
        """What any region reads from outside is added to the inputs; a loop carries it through."""
        drafts = [Draft(draft) for _ in operation.regions]
        returned = [
            [inner.name_of(value) for value in self._region(region, inner, scope)[1]]
            for region, inner in zip(operation.regions, drafts, strict=True)
        ]
        captured = list(dict.fromkeys([name for inner in drafts for name in inner.captured]))
        for inner in drafts:
            inner.inputs += [inner.own(name, is_passed=True) for name in captured]
        inputs += captured
        if op is Op.WHILE_LOOP:
            returned[-1] += [drafts[-1].captured[name] for name in captured]
            outputs += [draft.like(name) for name in captured]
        names = [field.name for field in SCHEMAS[op].attributes if field.kind == "graph"]
        return {
            name: inner.block(name, inner.inputs, results)
            for name, inner, results in zip(names, drafts, returned, strict=True)
        }
