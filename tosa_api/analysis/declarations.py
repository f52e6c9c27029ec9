"""What the specification forbids a graph to declare, though we can run it."""

from __future__ import annotations

from collections.abc import Iterator

from tosa_api._generated.enums import DType, Op
from tosa_api.core.arrays import Value
from tosa_api.errors import TosaError, ValidationError, broken
from tosa_api.hooks import calls
from tosa_api.ir.records import Block, Place, Tensor

#: Before 1.0 a shape was a tensor like any other.
SHAPES_ARE_TENSORS = ("0.80", "0.90")


def faults(main: Block, version: str | None, level: str | None) -> Iterator[TosaError]:
    for text in main.ignored:
        yield broken(ValidationError, "the file declares what is ignored", "ignored", text)
    for block in main.walk():
        yield from open_sizes(main, block, version)
        if version not in SHAPES_ARE_TENSORS:
            yield from _shapes_as_ports(block)
        yield from _unchecked_tensors(block, level)
        yield from _unused_tensors(block)


def _is_open(tensor: Tensor) -> bool:
    return tensor.shape is None or None in tensor.shape


def open_sizes(main: Block, block: Block, version: str | None) -> Iterator[TosaError]:
    """1.0 has no unknown sizes. Exporters use them all the same for a batch that is left open."""
    if version != "1.0" or any(_is_open(main.tensors[n]) for n in main.inputs if n in main.tensors):
        return
    for tensor in filter(_is_open, block.tensors.values()):
        found = "no rank" if tensor.shape is None else "a size of -1"
        message = (
            f"tensor {tensor.name!r} declares {found}, but in a TOSA 1.0 graph whose inputs are "
            "all known, every size must be stated"
        )
        yield broken(ValidationError, f"block {block.name!r}", "unknown_size", message)


def _shapes_as_ports(block: Block) -> Iterator[TosaError]:
    for role, names in (("input", block.inputs), ("output", block.outputs)):
        for name in names:
            if name in block.tensors and block.tensors[name].tosa_dtype is DType.SHAPE:
                message = f"its {role} {name!r} is a shape, but a graph's {role}s must be tensors"
                yield broken(ValidationError, f"block {block.name!r}", "shape_port", message)


def _unused_tensors(block: Block) -> Iterator[TosaError]:
    """Exporters leave unused tensors behind, so one is a fault only if its shape is invalid."""
    used = {*block.inputs, *block.readers, *block.producers}
    for name, tensor in block.tensors.items():
        if name not in used:
            try:
                label = f"block {block.name!r}: unused tensor {name!r}"
                calls.check_not_empty(label, [Value(tensor.tosa_dtype, tensor.shape)])
            except TosaError as error:
                yield error


def _unchecked_tensors(block: Block, level: str | None) -> Iterator[TosaError]:
    """An operator's check covers its operands, but not a variable or an input that none reads."""
    read = {name for operator in block.operators for name in operator.inputs}
    declared: list[tuple[object, Tensor]] = [
        (f"block {block.name!r}: input {name!r}", block.tensors[name])
        for name in block.inputs
        if name not in read and name in block.tensors
    ]
    declared += [
        (Place(block, position), Tensor("", one.fields["var_shape"], one.fields["type"]))
        for position, one in enumerate(block.operators)
        if one.op is Op.VARIABLE
    ]
    for label, tensor in declared:
        try:
            values = [Value(tensor.tosa_dtype, tensor.shape)]
            calls.check_not_empty(label, values)
            if tensor.tosa_dtype <= DType.SHAPE:
                calls.check_level(Op.IDENTITY, label, values, [], level)
        except TosaError as error:
            yield error
