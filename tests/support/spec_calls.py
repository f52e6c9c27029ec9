"""One call of an operator, made from its example in the spec, for each entry point to run."""

import ctypes as C
import functools
import importlib.util
import inspect
from dataclasses import dataclass, field, replace

import ml_dtypes
import numpy as np
import public_interface
from codegen.differences import differences, newest
from codegen.fbs import read_schema
from codegen.load import load_spec

import tosa_api as tosa
from support import ROOT, c_calls
from support.spec_copies import arm_file
from tosa_api import DType, Op
from tosa_api._generated.dtypes import NUMPY_NAMES
from tosa_api._generated.schema import SCHEMAS
from tosa_api.ir.builder import default_fields
from tosa_api.ir.records import Block, Operator, Tensor

SPEC = load_spec(ROOT / "api_spec.yaml")


def _follows_arm_alone():
    """Whether the spec has nothing but what the installed tosa-tools has."""
    if any(one.fork_of for one in SPEC.versions.values()):
        return False
    if not importlib.util.find_spec("tosa_tools"):
        return True
    return not differences(SPEC, read_schema(arm_file("tosa.fbs")), newest(SPEC))


FOLLOWS_ARM_ALONE = _follows_arm_alone()
_RELEASED = {one.partition("=")[0] for one in public_interface.released()["tosa_api.Op"]}
#: The operators that these tests must know. Those that a user has added need no test here, though
#: any with an example gets the tests that follow from one.
OURS = {
    Op[name]
    for name, entry in SPEC.ops.items()
    if name in _RELEASED or (FOLLOWS_ARM_ALONE and entry.layouts)
}
WITH_EXAMPLES = [Op[name] for name, entry in SPEC.ops.items() if entry.example]
NAMES = {"np": np, "ml_dtypes": ml_dtypes, "tosa": tosa, **vars(tosa)}


@functools.cache
def example_arguments(op):
    """The arguments of the spec's example, by name, with the defaults."""
    function = getattr(tosa, op.name.lower())
    capture = {op.name.lower(): inspect.signature(function).bind}
    bound = eval(SPEC.ops[op.name].example.text, NAMES | capture)
    bound.apply_defaults()
    return bound.arguments


def run_example(op):
    """What the spec's example gives, as a list."""
    entry = SPEC.ops[op.name]
    with tosa.variable_scope():
        if entry.setup:
            eval(entry.setup.text, NAMES)
        return as_list(eval(entry.example.text, NAMES))


def as_list(result):
    return list(result) if isinstance(result, list | tuple) else [] if result is None else [result]


@dataclass(frozen=True)
class Call:
    """An operator's example with some arguments changed."""

    op: Op
    changes: dict = field(default_factory=dict)
    level: str | None = None
    version: str | None = None
    #: The outputs' shapes, where the call states them.
    shapes: tuple | None = None

    def but(self, **changes):
        return replace(self, changes=self.changes | changes)

    @property
    def arguments(self):
        return example_arguments(self.op) | self.changes

    def eager(self):
        function = getattr(tosa, self.op.name.lower())
        parameters = inspect.signature(function).parameters
        arguments = {name: value for name, value in self.arguments.items() if name in parameters}
        if self.shapes:
            types = [NUMPY_NAMES[code] for code in self.out_types()]
            out = tuple(map(np.empty, self.shapes, types))
            arguments["out"] = out if len(out) > 1 else out[0]
        first = [name for name, one in parameters.items() if one.kind is one.POSITIONAL_ONLY]
        return as_list(function(*[arguments.pop(name) for name in first], **arguments))

    def out_types(self):
        schema, stated = SCHEMAS[self.op], self.arguments.get("out_dtype")
        if stated is not None:
            first = stated if isinstance(stated, DType) else self._code_of(np.empty(0, stated))
            return [first, *(one.fixed[0] for one in schema.outputs[1:])]
        if schema.outputs and schema.outputs[0].is_list and schema.inputs:
            return [self._code_of(one) for one in self.arguments[schema.inputs[0].name]]
        given = {
            one.variable or one.name: code
            for one, (_, code) in zip(schema.inputs, self._data(), strict=False)
        }
        rows = [row.types for row in tosa.signatures(self.op)]
        first = schema.inputs[0] if schema.inputs else None
        rows = [
            row for row in rows if first and row[first.name] == given[first.variable or first.name]
        ] or rows
        return [given.get(one.variable) or rows[0][one.name] for one in schema.outputs]

    def _data(self):
        """Each input as an array with its type, or (None, None) where it is a literal."""
        for operand, value in self._spread():
            if isinstance(value, np.ndarray | tosa.BlockScaled):
                yield value, self._code_of(value)
            else:
                yield None, self._literal_type(operand, stated_outputs=False)

    def _code_of(self, array):
        """Among operators that take scales, int8 holds mxint8."""
        code = c_calls.code_of(array)
        has_scales = self.op.name.endswith("_SCALED") and self.op is not Op.ROW_GATHER_BLOCK_SCALED
        return DType.MXINT8 if code is DType.INT8 and has_scales else code

    def _spread(self):
        for operand in SCHEMAS[self.op].inputs:
            value = self.arguments[operand.name]
            yield from ((operand, one) for one in (value if operand.is_list else [value]))

    def _literal_type(self, operand, stated_outputs=True):
        if operand.fixed:
            return operand.fixed[0 if self.arguments.get(operand.chosen_by) is False else -1]
        for other, value in self._spread():
            if other.variable == operand.variable and isinstance(value, np.ndarray):
                return self._code_of(value)
        if stated_outputs and operand.variable in [o.variable for o in SCHEMAS[self.op].outputs]:
            return self.out_types()[0]
        return tosa.signatures(self.op)[0].types[operand.name]

    def inputs(self):
        """Each input's operand, array and type, with literals made into arrays."""
        ranks = [v.ndim for o, v in self._spread() if isinstance(v, np.ndarray) and not o.const]
        found = []
        for operand, value in self._spread():
            if isinstance(value, np.ndarray | tosa.BlockScaled):
                found.append((operand, value, self._code_of(value)))
                continue
            code = self._literal_type(operand)
            rank = 1 if operand.const or code is DType.SHAPE else max(ranks)
            found.append((operand, np.array(value, NUMPY_NAMES[code], ndmin=rank), code))
        return found

    def fields(self):
        fields = {}
        for one in SCHEMAS[self.op].attributes:
            value = self.arguments.get(one.name, one.default)
            if one.enum and isinstance(value, str):
                value = one.enum[value]
            elif one.kind == "dtype" and value is not None and not isinstance(value, DType):
                value = c_calls.code_of(np.empty(0, value))
            fields[one.name] = value
        return fields

    def graph(self):
        return run_block(*self.block(), self.version, self.level)

    def block(self, constants=()):
        """A graph of one operator, and its inputs. Constant operands and those named are CONSTs."""
        tensors, operators, feeds, names = {}, [], {}, []
        for index, (operand, array, code) in enumerate(self.inputs()):
            names.append(name := f"input{index}")
            tensors[name] = Tensor(name, array.shape, code)
            if code is DType.SHAPE:
                values = default_fields(Op.CONST_SHAPE) | {"values": tuple(array.tolist())}
                operators.append(Operator(Op.CONST_SHAPE, (), (name,), values))
            elif (operand.const or operand.name in constants) and code is not DType.FP64:
                values = default_fields(Op.CONST) | {"values": np.asarray(array)}
                operators.append(Operator(Op.CONST, (), (name,), values))
            else:
                feeds[name] = array
        outputs = tuple(f"output{index}" for index in range(len(self.out_types())))
        for index, (name, code) in enumerate(zip(outputs, self.out_types(), strict=True)):
            tensors[name] = Tensor(name, self.shapes[index] if self.shapes else None, code)
        operators.append(Operator(self.op, tuple(names), outputs, self.fields()))
        return Block("main", tuple(feeds), outputs, tensors, tuple(operators)), feeds

    def c(self, **settings):
        inputs = [c_calls.tensor(array, code) for _, array, code in self.inputs()]
        outputs = [c_calls.output(code) for code in self.out_types()]
        for made, shape in zip(outputs, self.shapes or (), strict=False):
            made.rank, made.shape[: len(shape)] = len(shape), shape
        return run_c(
            self.op, inputs, self.fields(), outputs, c_calls.context(self.level, **settings)
        )


def run_block(block, feeds, version="1.0", level=None):
    return tosa.Session(tosa.Graph(block, version), level=level).run(feeds)


def run_c(op, inputs, fields, outputs, context):
    """The outputs' values; a failure becomes the exception that Python callers get."""
    status = c_calls.run(op, inputs, c_calls.attributes(op, **fields), outputs, context)
    if status:
        kinds = [tosa.UnpredictableError, tosa.ValidationError, tosa.UnsupportedError]
        error = [*kinds, tosa.LimitError][context.error](context.message.decode())
        error.rule = context.rule.decode()
        assert status == error.exit_code
        raise error
    return outputs if context.validate_only else [c_calls.values(one) for one in outputs]


def copy_into(outputs, arrays):
    """For a region: point its outputs at arrays, which the caller keeps alive."""
    for made, array in zip(outputs, arrays, strict=True):
        C.memmove(C.byref(made), C.byref(c_calls.tensor(array)), C.sizeof(made))
    return 0
