"""A block as lists, dicts, text, numbers and arrays, so that a pickle of it names no class of ours.

Old pickles must stay readable, so parts may be added to this form, but never changed or removed.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import Any, TypeVar

from tosa_api._generated.dtypes import PACKED
from tosa_api._generated.enums import DType, Op
from tosa_api._generated.schema import SCHEMAS
from tosa_api._generated.wire import FORMATS
from tosa_api._records import Field
from tosa_api.core.arrays import Value, presented
from tosa_api.errors import FormatError
from tosa_api.ir.block_scales import joined, parted, stored_values
from tosa_api.ir.records import Block, BlockScale, Operator, Tensor

FORMAT = 1

Member = TypeVar("Member", bound=Enum)


def to_plain(main: Block) -> dict[str, Any]:
    """Regions are referred to by their positions among the blocks. The first is the main one."""
    blocks = list(main.walk())
    numbers = {id(block): number for number, block in enumerate(blocks)}

    def field(value: Any) -> Any:
        if isinstance(value, Block):
            return numbers[id(value)]
        if isinstance(value, Value):  # a lone operator has no tensor to state the type
            return DType(value.code).name, value.shape, value.data
        return value.name if isinstance(value, Enum) else value

    def operator(one: Operator) -> tuple[Any, ...]:
        idle = {
            stated.name
            for stated in _added_fields(one.op)
            if repr(one.fields.get(stated.name)) == repr(stated.default)  # -0.0 is not 0.0
        }
        fields = {name: field(value) for name, value in one.fields.items() if name not in idle}
        return one.op.name, one.inputs, one.outputs, fields, one.location

    def contents(block: Block) -> tuple[list[Any], list[Any]]:
        old = _changed(block, parted, presented)
        return list(map(tensor, old.tensors.values())), list(map(operator, old.operators))

    def tensor(one: Tensor) -> tuple[Any, ...]:
        scale = one.block_scale
        parts = one.name, one.shape, one.tosa_dtype.name, scale and (scale.dtype.name, *scale[1:])
        if one.quantization is None:
            return parts
        from tosa_api.ir.quantization import arguments_of  # dataclasses is slow to import

        return *parts, arguments_of(one.quantization)

    return {
        "format": FORMAT,
        "ignored": main.ignored,
        "unsigned_inputs": main.unsigned_inputs,
        "blocks": [(*block[:3], *contents(block)) for block in blocks],
    }


def _changed(
    block: Block, change: Callable[[Tensor, Any], tuple[Tensor, Any]], then: Callable[[Value], Any]
) -> Block:
    """Apply `change` (`joined` or `parted`) to the block-scaled and packed tensors and constants.

    `then` converts any values that come out as a Value.
    """
    tensors, values = dict(block.tensors), {}
    for name, tensor in block.tensors.items():
        if tensor.block_scale or tensor.tosa_dtype in PACKED:
            tensors[name], new = change(tensor, block.literals.get(name))
            values[name] = then(new) if isinstance(new, Value) else new
    operators = [
        one._replace(fields={**one.fields, "values": values[one.outputs[0]]})
        if one.op is Op.CONST and one.outputs and one.outputs[0] in values
        else one
        for one in block.operators
    ]
    return block._replace(tensors=tensors, operators=tuple(operators))


@cache
def _added_fields(op: Op) -> list[Field]:
    """The optional attributes that later versions added to the operator.

    A pickle leaves them out at their defaults, so that a build which lacks them can open it.
    """
    layouts = (FORMATS[version].layouts[op] for version in SCHEMAS[op].versions)
    added = {name for layout in layouts for name in layout.added}
    return [one for one in SCHEMAS[op].attributes if one.name in added and not one.required]


def lacking(what: str) -> FormatError:
    return FormatError(f"the pickled graph holds {what}, which this build's spec lacks")


def _member(enum: type[Member], name: str) -> Member:
    if name not in enum.__members__:
        raise lacking(name)
    return enum[name]


def from_plain(plain: dict[str, Any]) -> Block:
    if plain["format"] > FORMAT:
        raise FormatError("the graph was pickled by a later release of tosa_api")

    def field(stated: Field, fields: dict[str, Any]) -> Any:
        value = fields.get(stated.name, stated.default)  # a later release may have added it
        if stated.kind == "graph" and isinstance(value, int):
            return block(value)
        if stated.kind == "tensor" and isinstance(value, tuple):
            return Value(_member(DType, value[0]), *value[1:])
        enum = DType if stated.kind == "dtype" else stated.enum
        return _member(enum, value) if enum and isinstance(value, str) else value

    def operator(name: str, inputs: Any, outputs: Any, fields: Any, location: Any) -> Operator:
        op = _member(Op, name)
        values = {one.name: field(one, fields) for one in SCHEMAS[op].attributes}
        if unknown := fields.keys() - values.keys():
            raise lacking(f"{name}'s attribute {min(unknown)}")
        return Operator(op, inputs, outputs, values, location)

    def tensor(name: str, shape: Any, dtype: str, scale: Any, meaning: Any = None) -> Tensor:
        scale = scale and BlockScale(_member(DType, scale[0]), *scale[1:])
        if meaning:
            from tosa_api.ir.quantization import stated

            meaning = stated(*meaning)
        return Tensor(name, shape, _member(DType, dtype), scale, quantization=meaning)

    def block(number: int) -> Block:
        if number not in done:
            name, inputs, outputs, tensors, operators = plain["blocks"][number]
            declared = {one[0]: tensor(*one) for one in tensors}
            old = Block(name, inputs, outputs, declared, tuple(operator(*one) for one in operators))
            done[number] = _changed(old, joined, stored_values)
        return done[number]

    done: dict[int, Block] = {}
    try:
        ignored, unsigned = plain.get("ignored", ()), plain.get("unsigned_inputs", ())
        return block(0)._replace(ignored=ignored, unsigned_inputs=unsigned).frozen()
    finally:
        done.clear()  # the functions above refer to each other, and would keep the graph alive
        plain = {}
