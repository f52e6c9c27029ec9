"""Runs a valid graph operator by operator, and lets one fault change their results."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tosa_api import DType, Op, int48
from tosa_api.eager import factory

FLOATS = {DType.FP32, DType.FP16, DType.BF16, DType.FP8E4M3, DType.FP8E5M2}


@dataclass(frozen=True)
class Fault:
    ops: tuple[str, ...]
    sentence: str
    url: str
    #: Takes a Call, and gives its result or a list of them; or None where the device is right.
    behaviour: Callable | None = None
    #: The ERROR_IF that the device lacks, by its name in api_spec.yaml.
    overlooks: str | None = None


def fault(url, *ops):
    """Make a Fault of a behaviour, whose docstring is the sentence."""
    return lambda behaviour: Fault(ops, behaviour.__doc__, url, behaviour)


class Call:
    """One operator with its operands. Its attributes are this object's."""

    def __init__(self, device, block, operator, inputs):
        self.device, self.block, self.operator, self.inputs = device, block, operator, inputs
        self.op = operator.op
        self.types = [block.tensors[name].tosa_dtype for name in operator.inputs]
        self.out_types = [block.tensors[name].tosa_dtype for name in operator.outputs]
        self.in_type, self.out_type = (next(iter(x), None) for x in (self.types, self.out_types))
        self.is_float = self.in_type in FLOATS
        vars(self).update(operator.fields)

    @cached_property
    def results(self):
        """What a compliant device gives."""
        return self.device.compute(self)

    @property
    def right(self):
        return self.results[0]

    @property
    def x(self):
        """The first operand, widened."""
        return wide(self.inputs[0])

    @property
    def propagates_nan(self):
        return self.is_float and self.nan_mode.name == "PROPAGATE"

    def again(self, *leading, **fields):
        """The first result, with other leading operands or other attributes."""
        inputs = [*leading, *self.inputs[len(leading) :]]
        return self.apply(inputs, **fields)[0]

    def apply(self, inputs, **fields):
        marked = [
            int48(x) if dtype is DType.INT48 else x
            for x, dtype in zip(inputs, self.types, strict=True)
        ]
        return factory.call(self.op, marked, {**self.operator.fields, **fields}, self.out_type)

    def where(self, condition, wrong):
        """The right result, but for some elements."""
        return np.where(condition, np.asarray(wrong).astype(self.right.dtype), self.right)


class Device:
    def __init__(self, fault):
        self.fault, self.variables, self.initial = fault, {}, {}

    def start(self, main, inputs):
        for block in main.walk():
            for one in block.operators:
                if one.op is Op.VARIABLE:
                    self.initial[one.fields["name"]] = one.fields["initial_value"]
        self.variables = dict(self.initial)
        with np.errstate(all="ignore"):
            return self.run(main, inputs)

    def run(self, block, inputs):
        values = dict(zip(block.inputs, inputs, strict=True))
        for operator in block.operators:
            call = Call(self, block, operator, [values[name] for name in operator.inputs])
            wrong = self.fault.behaviour(call) if call.op.name.lower() in self.fault.ops else None
            if wrong is None:
                values.update(zip(operator.outputs, call.results, strict=True))
                continue
            results = wrong if isinstance(wrong, list) else [wrong]
            for name, result in zip(operator.outputs, results, strict=True):
                tensor = block.tensors[name]
                assert np.shape(result) == tensor.shape, f"{name} has the wrong shape"
                values[name] = np.asarray(result).astype(tensor.dtype)
        return [values[name] for name in block.outputs]

    def compute(self, call):
        if call.op is Op.CONST:
            return [call.values]
        if call.op is Op.COND_IF:
            taken = call.then_graph if call.inputs[0].item() else call.else_graph
            return self.run(taken, call.inputs[1:])
        if call.op is Op.WHILE_LOOP:
            values = call.inputs
            while self.run(call.cond_graph, values)[0].item():
                values = self.run(call.body_graph, values)
            return values
        if call.op is Op.VARIABLE_READ:
            return [self.variables[call.name]]
        if call.op is Op.VARIABLE_WRITE:
            self.variables[call.name] = call.inputs[0]
        if call.op in (Op.VARIABLE, Op.VARIABLE_WRITE):
            return []
        return call.apply(call.inputs)


def wide(array):
    """As int64 or float64, which hold every value of TOSA's types."""
    is_integer = array.dtype.kind in "iub" or array.dtype.name == "int4"
    return np.asarray(array).astype(np.int64 if is_integer else np.float64)


def wrapped(values, bits):
    half = 1 << (bits - 1)
    return (values + half) % (2 * half) - half


def saturated(values, dtype):
    return np.clip(values, np.iinfo(dtype).min, np.iinfo(dtype).max)


def with_fraction_bits(values, bits):
    """Finite fp32 values, rounded to fewer bits."""
    fraction, exponent = np.frexp(wide(values))
    rounded = np.ldexp(np.rint(fraction * 2 ** (bits + 1)), exponent - bits - 1)
    return rounded.astype(np.float32)
