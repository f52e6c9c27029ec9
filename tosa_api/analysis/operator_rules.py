"""The rules of a graph's operators that the native core does not apply.

Most are for hooks, the operators that the core does not compute: control flow, variables and
CUSTOM. A region is a block that an operator runs; a walk (an `Inference`) is the check of a block.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS, VERSIONS
from tosa_api._records import Schema
from tosa_api.analysis.checker import Checker, UndecidedError, declared
from tosa_api.core.arrays import Value
from tosa_api.eager.checking import with_ends, without_meaning
from tosa_api.eager.trace import expand
from tosa_api.errors import UnsupportedError, ValidationError
from tosa_api.hooks import calls, control
from tosa_api.ir.records import Block, Place
from tosa_api.ir.rows import matching_row
from tosa_api.ir.versions import FORKS

if TYPE_CHECKING:
    from tosa_api.analysis.inference import Checked, Inference

#: Values are told apart by content up to this many elements, and beyond that by identity.
MOST_COMPARED = 4096


def may_be_refused(schema: Schema, version: str | None) -> bool:
    """Whether `check_runs` has anything to find."""
    is_pending = any(field.pending or field.unsupported for field in schema.attributes)
    return (
        bool(schema.unsupported)
        or is_pending
        or not is_in(schema, version)
        or _follows_fork(version)
    )


def _follows_fork(version: str | None) -> bool:
    """Whether this version comes after a vendor's fork of TOSA, and is no fork itself.

    The core keeps a type row from its first version on, so it would accept the fork's rows here.
    """
    if version is None or version in FORKS:
        return False
    return any(VERSIONS.index(fork) < VERSIONS.index(version) for fork in FORKS)


def is_in(schema: Schema, version: str | None) -> bool:
    is_built_in = schema.meaning == "hook" and not has_body(schema)
    return is_built_in or not schema.versions or version in (None, *schema.versions)


def has_body(schema: Schema) -> bool:
    """Whether a graph runs this operator as a body: the operators that its function calls."""
    return schema.meaning == "body" or any(one.has_scales for one in schema.inputs)


def check_runs(place: Place, version: str | None) -> None:
    operator, schema = place.operator, SCHEMAS[place.operator.op]
    if schema.unsupported:
        raise UnsupportedError(f"{place} cannot be run: {schema.unsupported}")
    if field := without_meaning(operator):
        raise calls.meaningless(place, field.name, operator.fields[field.name])
    if not is_in(schema, version):
        raise ValidationError(f"{place} is no operator of TOSA {version}")
    declared_all = place.block.tensors.keys() >= {*operator.inputs, *operator.outputs}
    if _follows_fork(version) and declared_all:
        matching_row(place, version)


def check_operands(checked: Checked, checker: Checker) -> None:
    """Check the types, sizes and level, as the core does for the operators that it computes."""
    place, inputs, outputs = checked.place, checked.inputs, checked.outputs
    matching_row(place, checker.version)
    calls.check_not_empty(place, inputs + outputs)
    calls.check_level(checked.operator.op, place, inputs, outputs, checker.level)


def check_hook(walk: Inference, checked: Checked) -> tuple[list[Value], tuple[Inference, ...]]:
    """The results of an operator that the core does not compute, and the regions that it runs."""
    place, inputs, outputs = checked.place, checked.inputs, checked.outputs
    op, fields, variables = checked.operator.op, checked.operator.fields, walk.checker.variables
    check_operands(checked, walk.checker)
    regions: tuple[Inference, ...] = ()
    found = outputs
    if op is Op.VARIABLE_WRITE:
        variables.check(place, fields["name"], inputs[0])
    elif op is Op.VARIABLE_READ:
        found = [variables.check(place, fields["name"], outputs[0])]
    elif op is Op.COND_IF:
        control.check_condition(place, "condition", inputs[:1])
        regions = _regions(walk, checked, inputs[1:], "then_graph", "else_graph")
        found = regions[0].outputs
        control.check_same(place, "else_graph gives", regions[1].outputs, found)
    elif op is Op.WHILE_LOOP:
        regions = _regions(walk, checked, inputs, "cond_graph", "body_graph")
        control.check_condition(place, "the result of cond_graph", regions[0].outputs)
        control.check_same(place, "body_graph gives", regions[1].outputs, inputs)
        found = inputs
    elif op not in (Op.CUSTOM, Op.VARIABLE) and _are_static(inputs):
        if all(one.code != DType.SHAPE or one.data is not None for one in inputs):
            regions = (_composite(walk, place, inputs),)
            found = regions[0].outputs
        elif not walk.is_partial:
            raise UndecidedError(place, inputs)
    control.check_same(place, "its outputs are declared as", outputs, found)
    if not walk.is_partial and not _are_static(found):
        raise UnsupportedError(f"{place}: the sizes of its outputs must be declared")
    # Other shapes may follow from those that a composite gives.
    gives_shapes = checked.schema.meaning == "body"
    return [
        value if gives_shapes and value.code == DType.SHAPE else Value(value.code, value.shape)
        for value in found
    ], regions


def _are_static(values: list[Value]) -> bool:
    return all(value.shape is not None and None not in value.shape for value in values)


def _regions(
    walk: Inference, checked: Checked, operands: list[Value], *keys: str
) -> tuple[Inference, ...]:
    inputs = walk.region_inputs(checked.operator, operands)
    return tuple(
        [region(walk, checked.place, key, inputs, walk.reaches(checked, key)) for key in keys]
    )


def region(
    walk: Inference, place: Place, key: str, inputs: list[Value], is_reached: bool = True
) -> Inference:
    """The walk of the operator's branch or loop part."""
    block = place.operator.fields[key]
    if not isinstance(block, Block):
        raise ValidationError(f"{place}: {key} {block!r} names no region")
    control.check_nesting(place, walk.depth, walk.checker.level)
    takes = [declared(block.tensors[name]) for name in block.inputs if name in block.tensors]
    control.check_same(place, f"{key} takes", takes, inputs)
    is_reached = is_reached and walk.is_reached
    identity = (id(block), walk.depth, is_reached, *map(content_of, inputs))
    if identity not in walk.walked_regions:
        walk.checker.budgets.enter(place, block)
        walk.walked_regions[identity] = type(walk)(block, inputs, walk.checker, walk, is_reached)
    return walk.walked_regions[identity]


def content_of(value: Value) -> object:
    """A key that two values share only if their types, shapes and known contents are equal."""
    data = value.data
    if data is None:
        return value.code, value.shape
    return value.code, value.shape, data.tobytes() if data.size <= MOST_COMPARED else id(data)


def _composite(walk: Inference, place: Place, inputs: list[Value]) -> Inference:
    """Check a composite's body, by the rules of eager calls whatever the graph's version."""
    outer = walk.checker
    if place.operator.op in DISPATCH:  # its own rules, at this version and level
        outer.operation(place, inputs, None)
    block = expand(place, inputs)
    checker = Checker(
        block, None, outer.level, mode=outer.mode, tuned=outer.tuned, faults=outer.faults
    )
    given = [declared(block.tensors[name]) for name in block.inputs]
    return type(walk)(block, given, checker, None, walk.is_reached)


def _slice_operands(inputs: list[Value], outputs: list[Value]) -> list[Value]:
    """Exporters write a size of -1, "to the end", for an axis whose size is unknown."""
    if len(inputs) != 3 or len(outputs) != 1:
        return inputs
    source, start, size = inputs
    if source.shape is None:
        return [source, start, Value(size.code, size.shape)]
    if size.code != DType.SHAPE or size.data is None or -1 not in size.data.tolist():
        return inputs
    found, axes = with_ends(Op.SLICE, inputs, outputs[0].shape)
    return found if axes else inputs


#: For an operator whose operands a file may leave open: what they stand for, given the outputs.
OPEN_OPERANDS: dict[Op, Callable[[list[Value], list[Value]], list[Value]]] = {
    Op.SLICE: _slice_operands
}
