"""Records the operators that a Python function calls, as a block."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._records import Field
from tosa_api.core import eager
from tosa_api.core.arrays import Value, to_user
from tosa_api.core.operation import Entry, Operation
from tosa_api.eager import factory
from tosa_api.errors import ValidationError, broken
from tosa_api.hooks import calls
from tosa_api.hooks.variables import Variables
from tosa_api.ir.records import SIGNED, Block, Operator, Place, Tensor


class Traced(Value):
    """What operators give while a function is traced: a type and a shape, but no values."""

    def __init__(self, recorder: Recorder, name: str, value: Value) -> None:
        super().__init__(value.code, value.shape, value.data)
        self.recorder, self.name = recorder, name

    @property
    def dtype(self) -> np.dtype[Any]:
        return Tensor(self.name, self.shape, DType(self.code)).dtype

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return int(np.prod(self.shape, dtype=np.int64))

    def __repr__(self) -> str:
        return f"<traced {calls.describe([self])}>"

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise ValidationError(
            f"{self!r} has no values, so it cannot be used as a number or an array; compute with "
            "tosa_api's operators, and decide with cond_if, while_loop or select"
        )

    __array__ = __array_ufunc__ = __array_function__ = __getitem__ = __iter__ = _refuse
    __bool__ = __int__ = __float__ = __index__ = __neg__ = __abs__ = item = tolist = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __matmul__ = __pow__ = _refuse
    __truediv__ = __rtruediv__ = __floordiv__ = __mod__ = __lshift__ = __rshift__ = _refuse
    __lt__ = __le__ = __gt__ = __ge__ = __eq__ = __ne__ = __and__ = __or__ = astype = _refuse
    __rfloordiv__ = __rmod__ = __rpow__ = __rmatmul__ = __pos__ = __round__ = _refuse
    __invert__ = __xor__ = __rxor__ = __rand__ = __ror__ = __rlshift__ = __rrshift__ = _refuse
    __setitem__ = reshape = transpose = flatten = view = copy = sum = min = max = mean = _refuse
    __hash__ = object.__hash__


class Recorder:
    """Builds one block. Hooks and the core's eager path call it in place of computing."""

    def __init__(self, name: str, outer: Recorder | None = None) -> None:
        self.name = name
        self.variables: Variables = outer.variables if outer else Variables()
        self.region_names: list[str] = outer.region_names if outer else []
        self.tensors: dict[str, Tensor] = {}
        self.operators: list[Operator] = []
        self.constants: dict[object, Traced] = {}

    def declare(self, name: str, value: Value) -> Traced:
        dtype = DType(value.code)
        self.tensors[name] = Tensor(name, value.shape, SIGNED.get(dtype, dtype))
        return Traced(self, name, value)

    def add(
        self, op: Op, inputs: Sequence[Value], outputs: Sequence[Value], fields: Mapping[str, Any]
    ) -> list[Traced]:
        names = tuple(self.own(op, value).name for value in inputs)
        # Shapes stay known, because other operators' shapes follow from them.
        known = op in (Op.CONST, Op.CONST_SHAPE) or SCHEMAS[op].meaning != "hook"
        results = [
            self.declare(
                f"{op.name.lower()}_{len(self.tensors)}", v if known else Value(v.code, v.shape)
            )
            for v in outputs
        ]
        self.operators.append(Operator(op, names, tuple(one.name for one in results), fields))
        return results

    def own(self, label: object, value: Value) -> Traced:
        if isinstance(value, Traced) and value.recorder is self:
            return value
        if value.data is None:
            raise ValidationError(
                f"{label}: {value!r} belongs to another function's trace; a branch or a loop can "
                "use only what its input_list passes to it"
            )
        return self.constant(value)

    def constant(self, value: Value) -> Traced:
        assert value.data is not None
        code = SIGNED.get(DType(value.code), value.code)
        content = value.data.tobytes()  # a copy, which the caller's later changes cannot reach
        key = (value.code, value.shape, content)
        if key not in self.constants:
            data = np.frombuffer(content, value.data.dtype).reshape(value.shape)
            stored = to_user(data, code).view(Tensor("", (), DType(code)).dtype)
            stored.flags.writeable = False
            op, values = (
                (Op.CONST_SHAPE, tuple(data.tolist()))
                if code == DType.SHAPE
                else (Op.CONST, stored)
            )
            self.constants[key] = self.add(
                op, [], [Value(value.code, value.shape, data)], {"values": values}
            )[0]
        return self.constants[key]

    def record(
        self, entry: Entry, inputs: Sequence[object], attributes: tuple[Any, ...], out_dtype: object
    ) -> list[Traced]:
        op = Op[entry.name]
        try:
            operation = Operation(entry, inputs, attributes, out_dtype=out_dtype)
        except ValidationError as error:
            if "is int64" in str(error) and "int48" in str(error):
                error.args = (f"{error}; to trace an int48 tensor, mark its array with int48()",)
            raise
        if operation.deferred:
            raise ValidationError(f"{op}: the operands that decide its shape must be constants")
        outputs = operation.outputs
        if outputs and outputs[0].code == DType.SHAPE:
            outputs = operation.evaluate(1, tuned=False)
        elif outputs:
            outputs[0] = Value(operation.out_type, outputs[0].shape)
        operands = [
            given if isinstance(given, Traced) else bound
            for given, bound in zip(inputs, operation.inputs, strict=True)
        ]
        if op is Op.RESHAPE and not isinstance(inputs[1], Traced):  # files state every size
            operands[1] = Value(
                DType.SHAPE, operands[1].shape, np.array(outputs[0].shape, np.int64)
            )
        fields = zip(SCHEMAS[op].attributes, operation.attributes, strict=True)
        return self.add(
            op, operands, outputs, {f.name: _field_value(f, value) for f, value in fields}
        )

    def region(
        self, role: str, function: Callable[..., Any], inputs: Sequence[Value]
    ) -> tuple[Block, list[Value]]:
        self.region_names.append(f"{role}_{len(self.region_names)}")
        return Recorder(self.region_names[-1], self).run(function, inputs)

    def run(
        self,
        function: Callable[..., Any],
        inputs: Sequence[Value],
        names: Sequence[str] | None = None,
        output_names: Sequence[str] | None = None,
    ) -> tuple[Block, list[Value]]:
        """Trace the function, and give the block and its outputs' types and shapes."""
        given = [self.declare(f"input_{i}", Value(v.code, v.shape)) for i, v in enumerate(inputs)]
        with eager.recording(self):
            returned = function(*given)
            results = calls.results("trace", "the function", [] if returned is None else returned)
        outputs: list[str] = []
        taken = {one.name for one in given}
        for result in (self.own("trace", value) for value in results):
            if result.name in taken:  # each output is a tensor of its own
                result = self.add(Op.IDENTITY, [result], [result], {})[0]
            outputs.append(result.name)
            taken.add(result.name)
        block = Block(
            self.name,
            tuple(one.name for one in given),
            tuple(outputs),
            self.tensors,
            tuple(self.operators),
        )
        return _named(block, names, output_names), [Value(one.code, one.shape) for one in results]


def _field_value(field: Field, value: Any) -> Any:
    return field.enum(value) if field.enum else DType(value) if field.kind == "dtype" else value


def _named(block: Block, names: Sequence[str] | None, output_names: Sequence[str] | None) -> Block:
    """The block with its inputs and outputs renamed, and any tensor that has such a name moved."""
    if output_names is None:
        output_names = [f"output_{index}" for index in range(len(block.outputs))]
    renamed: dict[str, str] = {}
    for argument, new, old in (
        ("names", names, block.inputs),
        ("output_names", output_names, block.outputs),
    ):
        new = old if new is None else new
        if (
            isinstance(new, str)
            or not isinstance(new, Sequence)
            or len(new) != len(old)
            or not all(isinstance(n, str) and n for n in new)
        ):
            raise ValidationError(
                f"trace: {argument} must be a list of {len(old)} names, got {new!r}"
            )
        renamed.update(zip(old, new, strict=True))
    chosen = set(renamed.values())
    if len(chosen) < len(renamed):
        raise ValidationError(
            f"trace: inputs and outputs need distinct names, got {list(renamed.values())}"
        )
    for name in block.tensors.keys() - renamed.keys():
        renamed[name] = name
        while renamed[name] in chosen:
            renamed[name] += "_"

    def rename(old: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(renamed[name] for name in old)

    return Block(
        block.name,
        rename(block.inputs),
        rename(block.outputs),
        {
            renamed[name]: tensor._replace(name=renamed[name])
            for name, tensor in block.tensors.items()
        },
        tuple(
            one._replace(inputs=rename(one.inputs), outputs=rename(one.outputs))
            for one in block.operators
        ),
    )


def expand(place: Place, inputs: Sequence[Value]) -> Block:
    """The body of a composite operator, for these inputs."""
    op, fields = place.operator.op, place.operator.fields
    try:
        return Recorder(op.name.lower()).run(
            lambda *given: factory.call(op, given, fields), inputs
        )[0]
    except ValidationError as error:
        raise broken(ValidationError, place, error.rule or "", str(error)) from None
