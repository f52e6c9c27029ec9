"""Walks a graph with a device's tensors in place of its own, and judges each on the way."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from tosa_api._generated.dtypes import BLOCK_VALUES, REALS
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._typing import Array
from tosa_api.accuracy import expectation, flatness, regions
from tosa_api.accuracy.assessment import Reference, assess
from tosa_api.accuracy.criteria import Criterion, criterion_of
from tosa_api.accuracy.expectation import reference_of, value_from
from tosa_api.accuracy.floats import format_of
from tosa_api.accuracy.stored import as_numbers
from tosa_api.core.arrays import Value, zeros
from tosa_api.core.packed import BlockScaled
from tosa_api.eager.checking import literal
from tosa_api.errors import UnpredictableError, UnsupportedError
from tosa_api.ir.records import Operator, Place, Tensor
from tosa_api.session import prepared_of
from tosa_api.tools._device import Device, Reading
from tosa_api.tools._dumps import IN_NCHW
from tosa_api.tools._failure_case import FailureCase
from tosa_api.tools._judgement import Judgement

COPY = Criterion("copy", {})


class Unknown(NamedTuple):
    """Stands for a tensor whose values on the device can be neither read nor worked out."""

    reason: str


class Expected:
    """An operator's accuracy rule, and the reference results that it is judged against.

    `ways` yields the references for each way in which a device may treat the operands, such as
    flushing subnormal values. Each is computed when first needed.
    """

    def __init__(self, criterion: Criterion, ways: Iterator[list[Reference]]) -> None:
        self.criterion, self._ways = criterion, ways

    def of(self, result: int) -> Iterator[Reference]:
        self._ways, ways = itertools.tee(self._ways)
        return (way[result] for way in ways)


class Judge:
    def __init__(self, device: Device, reorders: bool = False) -> None:
        """With `reorders`, a tensor that is found to be in NCHW order is passed on put right."""
        self._reorders = reorders
        #: The tensors that fail as they are, but would pass if read in NCHW order.
        self.in_nchw: set[str] = set()
        self.device, self.run, self.block = device, device.run, device.run.block
        self.prepared = prepared = prepared_of(self.run.session)
        self.judgements: list[Judgement] = []
        self.unjudged = dict(device.ambiguous)
        #: For each failure in turn, its case or the reason why it makes none.
        self.cases: list[FailureCase | str] = []
        self.values: dict[str, Value | Unknown] = {}
        #: The results that the dump lacks, which were worked out, with their operators' positions.
        self.derived: dict[str, int] = {}
        self.variables: dict[str, Value | Unknown] = dict(prepared.checker.variables)

    def walk(self) -> None:
        for name, value in zip(
            self.block.inputs, self.prepared.accept(self.run.inputs), strict=True
        ):
            self._take_input(name, value)
        for position, operator in enumerate(self.block.operators):
            if operator.op is Op.VARIABLE_WRITE:
                self.variables[operator.fields["name"]] = self.values[operator.inputs[0]]
            elif operator.outputs or operator.regions:
                self._step(Place(self.block, position))
            for name in set(operator.inputs) & self.device.tensors.keys():
                if self.block.readers[name][-1] is operator and name not in self.derived:
                    del self.values[name]  # a case reads it from the dump again
        for name, keys in self.device.variables.items():
            expected = _copy_of(self.variables[name], name)
            for key in keys:
                tensor = self.device.state.declared[name]
                self._judge(None, 0, tensor, expected, self.device.read(key, tensor))
        for name in self.block.outputs:
            if name not in self.device.tensors:
                self.unjudged.setdefault(name, "the dump lacks this output")

    def _take_input(self, name: str, value: Value) -> None:
        self.values[name], tensor = value, self.run.tensor(name)
        for key in self.device.tensors.get(name, ()):
            dumped = self.device.read(key, tensor)
            given = as_numbers(tensor, reference_of(value))
            if isinstance(dumped, str):
                self.unjudged[name] = dumped
            elif not assess(COPY, tensor.tosa_dtype, [given], dumped.result).passed:
                self.unjudged[name] = "the dump holds other values than this input was given"
            if name in self.unjudged:
                dumped = self._reordered(key, tensor, _copy_of(value, name), 0) or dumped
                self.unjudged[name] += f"; {IN_NCHW}" if name in self.in_nchw else ""
            if not isinstance(dumped, str):
                self.values[name] = dumped.operand or value

    def _reordered(
        self, key: str, tensor: Tensor, expected: Expected | Unknown, index: int
    ) -> Reading | None:
        """Note if a failed tensor is right in NCHW order. Returns what to pass on in its place."""
        dumped = self.device.read(key, tensor, as_nchw=True)
        if isinstance(dumped, str) or isinstance(expected, Unknown):
            return None
        if expected.criterion.rule == "to_block":  # it cannot be judged without its scales
            return None
        with suppress(UnpredictableError, UnsupportedError):
            ways = (as_numbers(tensor, one) for one in expected.of(index))
            finding = assess(expected.criterion, tensor.tosa_dtype, ways, dumped.result)
            if finding.passed and not finding.unchecked:
                self.in_nchw.add(tensor.name)
                return dumped if self._reorders else None
        return None

    def _step(self, place: Place) -> None:
        operator = place.operator
        try:
            expected = self._expected(place)
            for index, name in enumerate(operator.outputs):
                self._result(place, index, name, expected)
        except (UnpredictableError, UnsupportedError) as error:
            is_open = isinstance(error, UnpredictableError)
            reason = Unknown("the specification allows any result here: " * is_open + str(error))
            self._lose_variables(operator, reason)
            for index, name in enumerate(operator.outputs):
                if name not in self.values:
                    self._result(place, index, name, reason)

    def _result(self, place: Place, index: int, name: str, expected: Expected | Unknown) -> None:
        tensor, value = self.run.tensor(name), None
        for key in self.device.tensors.get(name, ()):
            dumped = self.device.read(key, tensor)
            failures = len(self.cases)
            self._judge(place, index, tensor, expected, dumped)
            if len(self.cases) > failures:
                dumped = self._reordered(key, tensor, expected, index) or dumped
            if value is None and not isinstance(dumped, str):
                value = dumped.operand
        if name in self.device.tensors:
            self.values[name] = value or Unknown(f"the dump's {name!r} cannot be its operand")
        elif isinstance(expected, Unknown):
            self.values[name] = expected
        else:
            self.values[name] = self._determined(place.operator, index, tensor, expected)
            self.derived[name] = place.position

    def _expected(self, place: Place) -> Expected | Unknown:
        operator, schema = place.operator, SCHEMAS[place.operator.op]
        if schema.constant:
            (name,) = operator.outputs
            return _copy_of(literal(self.block.tensors[name], operator.fields["values"]), name)
        if schema.state == "reads":
            return _copy_of(self.variables[operator.fields["name"]], operator.fields["name"])
        inferred = [self.run.inferred[name] for name in operator.outputs]
        if inferred and all(one.code == DType.SHAPE and one.data is not None for one in inferred):
            return _copy_of(inferred[0], operator.outputs[0])
        operands = [self.values[name] for name in operator.inputs]
        inputs = [one for one in operands if isinstance(one, Value)]
        unknown = next((one for one in operands if isinstance(one, Unknown)), None)
        if unknown or operator.regions:
            found = unknown or self._through_regions(place, inputs)
            if isinstance(found, Unknown):
                self._lose_variables(operator, found)
            return found
        version = self.prepared.version
        rules = expectation.rules_version(place, version)
        codes = [one.code for one in inferred]
        criterion = criterion_of(operator, inputs, codes, rules)
        if criterion is None:
            return Unknown(f"the spec states no accuracy rule for the floats of {operator.op}")
        criterion = flatness.for_data(criterion, operator, inputs, codes, rules)
        return Expected(criterion, self._ways(place, inputs, criterion))

    def _ways(
        self, place: Place, inputs: Sequence[Value], criterion: Criterion
    ) -> Iterator[list[Reference]]:
        """A device that dumps in a wider type may pass that on, or round it first."""
        version, threads = self.prepared.version, self.prepared.threads
        yield from expectation.references(place, inputs, version, criterion, threads)
        if rounded := expectation.rounded_operands(inputs):
            yield from expectation.references(place, rounded, version, criterion, threads)

    def _through_regions(self, place: Place, inputs: Sequence[Value]) -> Expected | Unknown:
        operator = place.operator
        if inner := regions.first_inexact(operator, self.prepared.version):
            return Unknown(f"{operator.op} runs {inner.op}, whose results no dump holds")
        used = {name: self.variables[name] for name in regions.variables_used(operator)}
        if unknown := next((one for one in used.values() if isinstance(one, Unknown)), None):
            return unknown
        before = {name: value for name, value in used.items() if isinstance(value, Value)}
        results, after = regions.run(place, inputs, before, self.prepared.version)
        self.variables |= after
        return Expected(Criterion("exact", {}), iter([list(map(reference_of, results))]))

    def _lose_variables(self, operator: Operator, reason: Unknown) -> None:
        self.variables |= dict.fromkeys(regions.variables_used(operator, "writes"), reason)

    def _determined(
        self, operator: Operator, index: int, tensor: Tensor, expected: Expected
    ) -> Value | Unknown:
        """Compute a result that the dump lacks; Unknown if its rule allows several values."""
        code, rule = tensor.tosa_dtype, expected.criterion.rule
        open_choice = Unknown(
            f"the dump lacks {tensor.name!r} ({operator.op}), and a stretch of several operators "
            "has a rule only if it is exact"
        )
        is_moved = rule == "copy" or bool(operator.regions)
        is_folded = tensor.name in self.block.constants and rule != "to_block"
        if code in REALS and not is_moved and not is_folded:
            return open_choice
        ways = expected.of(index)
        first = next(ways)
        if is_moved:
            return value_from(code, first)
        values, bounds, demands, _ = first
        if code in REALS:  # constants, folded with no rounding
            is_fixed = np.array_equal(format_of(code).rounded(values), values)
        else:
            others = [one.values for one in ways] + ([] if bounds is None else [bounds])
            is_fixed = demands is None and all(np.array_equal(values, one) for one in others)
        return Value(code, values.shape, values) if is_fixed else open_choice

    def _judge(
        self,
        place: Place | None,
        index: int,
        tensor: Tensor,
        expected: Expected | Unknown,
        dumped: Reading | str,
    ) -> None:
        """`place` is None for a variable's last value."""
        op, location = (
            (place.operator.op, place.operator.location) if place else (Op.VARIABLE_WRITE, None)
        )
        if isinstance(dumped, str):
            self.judgements.append(Judgement._unreadable(tensor, op, location, dumped))
            self.cases.append(f"{tensor.name!r} could not be read")
            return
        if isinstance(expected, Unknown):
            self.unjudged[tensor.name] = expected.reason
            return
        found = dumped.result
        is_part = tensor.tosa_dtype not in BLOCK_VALUES and index == 0
        if place and is_part and expected.criterion.rule == "to_block":
            scales = self._scales(place.operator.outputs[1])
            if scales is None:
                self.unjudged[tensor.name] = "its rule needs its scales, which the dump lacks"
                return
            found = BlockScaled(found, scales)
        ways = (as_numbers(tensor, one) for one in expected.of(index))
        finding = assess(expected.criterion, tensor.tosa_dtype, ways, found)
        if finding.passed and finding.unchecked:
            self.unjudged[tensor.name] = _no_limit(finding.unchecked, place)
            return
        stretch = self._stretch(place) if place else []
        computed = [self.block.operators[one] for one in stretch[:-1]]
        before = [n for one in computed for n in one.outputs if n not in self.block.constants]
        self.judgements.append(Judgement._of(tensor, op, location, finding, tuple(before)))
        if not finding.passed:
            self.cases.append(self._case(stretch, index, expected, dumped))

    def _scales(self, name: str) -> Array | None:
        keys = self.device.tensors.get(name, ())
        readings = (self.device.read(key, self.run.tensor(name)) for key in keys)
        return next((one.result for one in readings if not isinstance(one, str)), None)

    def _stretch(self, place: Place) -> list[int]:
        """The positions of the operator, and of those since the nearest dumped tensors."""
        found, waiting = {place.position}, list(place.operator.inputs)
        while waiting:
            position = self.derived.get(waiting.pop())
            if position is not None and position not in found:
                found.add(position)
                waiting += self.block.operators[position].inputs
        return sorted(found)

    def _case(
        self, stretch: list[int], index: int, expected: Expected, dumped: Reading
    ) -> FailureCase | str:
        operators = [self.block.operators[position] for position in stretch]
        if not operators or any(regions.variables_used(one) for one in operators if one.regions):
            return "it depends on the graph's variables"
        last = operators[-1]
        if SCHEMAS[last.op].state == "reads":
            return "it is a variable's value"
        names = dict.fromkeys(name for one in operators for name in one.inputs)
        values = {name: self._value(name) for name in names}
        ways = [list(expected.of(result)) for result in range(len(last.outputs))]
        return FailureCase(
            self.run, operators, values, expected.criterion, ways, index, dumped.result
        )

    def _value(self, name: str) -> Value:
        value: object = self.values.get(name)
        for key in self.device.tensors.get(name, ()) if value is None else ():
            dumped = self.device.read(key, self.run.tensor(name))
            value = value or (None if isinstance(dumped, str) else dumped.operand)
        if not isinstance(value, Value):  # only its shape is read
            shape, code = self.run.inferred[name].shape, self.run.inferred[name].code
            return Value(code, shape, zeros(code, shape))
        return value


def _no_limit(count: int, place: Place | None) -> str:
    reason = f"its rule sets no limit for {count:,} of its elements, since their bound overflows"
    if place and place.operator.fields.get("local_bound") is False:
        reason += "; without local_bound, the input's largest value is in the bound of every sum"
    return reason


def _copy_of(value: Value | Unknown, name: str) -> Expected | Unknown:
    if isinstance(value, Unknown):
        return value
    if value.data is None:
        return Unknown(f"the variable {name!r} has no value yet")
    return Expected(COPY, iter([[reference_of(value)]]))
