"""Computes the expected results of branches and loops.

A device's dump lacks the tensors inside their regions, so they can be judged only if every operator
inside is exact.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from tosa_api._generated.dtypes import PACKED, REALS
from tosa_api._generated.enums import Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api.accuracy import expectation
from tosa_api.accuracy.criteria import Call, stated_rule
from tosa_api.accuracy.holding import narrowed
from tosa_api.analysis.checker import declared
from tosa_api.core.arrays import Value, storage_dtype, value_of
from tosa_api.core.operation import Watch
from tosa_api.ir.records import Operator, Place
from tosa_api.runtime.prepared import Options, Prepared


def _inside(operator: Operator) -> Iterator[Place]:
    for region in operator.regions:
        for block in region.walk():
            yield from (Place(block, position) for position in range(len(block.operators)))


def first_inexact(operator: Operator, version: str | None) -> Operator | None:
    """An operator in its regions that computes on floats, or whose rule leaves a choice."""
    for place in _inside(operator):
        inner, tensors = place.operator, place.block.tensors
        if inner.regions or not inner.inputs or not inner.outputs:
            continue
        inputs = [declared(tensors[name]) for name in inner.inputs]
        results = [tensors[name].tosa_dtype for name in inner.outputs]
        rules = expectation.rules_version(place, version)
        stated = stated_rule(inner.op, Call(inner, inputs, results), rules)
        rule = stated and stated.rule
        has_floats = REALS.intersection([*results, *(one.code for one in inputs)])
        if rule == "rescale_inexact" or (has_floats and rule != "copy"):
            return inner
    return None


def variables_used(operator: Operator, use: str | None = None) -> set[str]:
    """The variables that the operator's regions use; with `use`, only those read or written."""
    inner = (place.operator for place in _inside(operator))
    return {
        one.fields["name"]
        for one in inner
        if one.op in (Op.VARIABLE_READ, Op.VARIABLE_WRITE) and use in (None, SCHEMAS[one.op].state)
    }


def run(
    place: Place, inputs: Sequence[Value], variables: Mapping[str, Value], version: str | None
) -> tuple[list[Value], dict[str, Value]]:
    """The operator's results, and the variables that it uses, as it leaves them."""
    block = expectation.alone(place, inputs)
    own = {id(one.operator) for one in _inside(place.operator)}
    everywhere = (one for region in place.block.walk() for one in region.operators)
    outside = [one for one in everywhere if one.op is Op.VARIABLE and id(one) not in own]
    block = block._replace(operators=(*outside, *block.operators))
    prepared = Prepared(block, version, Options(threads=1))
    with prepared.variables() as state:
        for name, value in variables.items():
            if value.data is not None:
                state.write(place, name, narrowed(value))
    arrays = prepared.run([], None, Watch())
    codes = [block.tensors[name].tosa_dtype for name in block.outputs]
    pairs = zip(codes, arrays, strict=True)
    results = [
        value_of(one) if code in PACKED else Value(code, one.shape, one.astype(storage_dtype(code)))
        for code, one in pairs
    ]
    with prepared.variables() as state:
        return results, {name: state[name] for name in variables}
