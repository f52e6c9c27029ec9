"""Gives a converted block the names and scales of its source's tensors."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tosa_api._generated.enums import Op
from tosa_api.ir.builder import BlockBuilder
from tosa_api.ir.locations import location_names
from tosa_api.ir.quantization import Quantization, arguments_of, stated
from tosa_api.ir.records import Block, Shape, Tensor
from tosa_api.ir.rewriter import renamed


class SourceTensor(NamedTuple):
    name: str
    shape: Shape | None = None
    dtype: str = ""  # as NumPy names it
    quantization: Quantization | None = None


def with_source_names(
    block: Block,
    tensors: Sequence[SourceTensor],
    inputs: Sequence[SourceTensor],
    outputs: Sequence[SourceTensor],
) -> Block:
    """The block, with the source model's names and scales on the tensors that match.

    Inputs and outputs are matched by position, and other tensors by the locations that the
    converter kept.
    """
    block = _with_distinct_outputs(block, inputs, outputs)
    found = _by_location(block, tensors)
    ports = {*block.inputs, *block.outputs}
    for ours, theirs in ((block.outputs, outputs), (block.inputs, inputs)):
        if len(ours) == len(theirs):
            found |= zip(ours, theirs, strict=True)
    declared, owners = dict(block.tensors), {}
    for name, source in sorted(found.items(), key=lambda item: item[0] in ports):
        dtype = declared[name]._replace(unsigned=name in block.unsigned_inputs).dtype.name
        if source.dtype == dtype:
            declared[name] = declared[name]._replace(quantization=source.quantization)
        elif (source.dtype, dtype) == ("uint8", "int8") and name not in block.constants:
            declared[name] = declared[name]._replace(quantization=_lowered(source.quantization))
        if source.name and (source.dtype == dtype or name in ports):
            owners[source.name] = name
    names = {name: theirs for theirs, name in owners.items()}
    unsigned = tuple([names.get(name, name) for name in block.unsigned_inputs])
    return renamed(block._replace(tensors=declared), names)._replace(unsigned_inputs=unsigned)


def _lowered(meaning: Quantization | None) -> Quantization | None:
    """TOSA computes a uint8 layer in int8, 128 lower."""
    if meaning is None:
        return None
    scales, (zero_point,), axis, _, framework = arguments_of(meaning)
    return stated(scales, [zero_point - 128], axis, "int8", framework)


def _with_distinct_outputs(
    block: Block, inputs: Sequence[SourceTensor], outputs: Sequence[SourceTensor]
) -> Block:
    """Add an IDENTITY for each output that the converter merged with another input or output."""
    if (len(block.inputs), len(block.outputs)) != (len(inputs), len(outputs)):
        return block
    draft, results = BlockBuilder(block.tensors), []
    names = {name: source.name for name, source in zip(block.inputs, inputs, strict=True)}
    for name, source in zip(block.outputs, outputs, strict=True):
        results.append(name)
        if names.setdefault(name, source.name) != source.name:
            results[-1] = draft.like(name)
            draft.add(Op.IDENTITY, [name], results[-1:])
    operators = (*block.operators, *draft.operators)
    return block._replace(outputs=tuple(results), tensors=draft.tensors, operators=operators)


def _by_location(block: Block, tensors: Sequence[SourceTensor]) -> dict[str, SourceTensor]:
    """A layer's last result is the source's tensor, if it has that type and shape."""
    counts = Counter([one.name for one in tensors])
    by_name = {one.name: one for one in tensors if counts[one.name] == 1}
    last: dict[str, str] = {}
    # A constant may carry its reader's location and stand anywhere, so it is a last resort.
    for operator in sorted(block.operators, key=lambda one: bool(one.inputs)):
        if len(names := location_names(operator.location)) == len(operator.outputs) == 1:
            last[names[0]] = operator.outputs[0]
    return {
        name: by_name[key]
        for key, name in last.items()
        if key in by_name and _is_like(block.tensors[name], by_name[key])
    }


def _is_like(ours: Tensor, theirs: SourceTensor) -> bool:
    if ours.shape is None or theirs.shape is None or len(ours.shape) != len(theirs.shape):
        return False
    sizes = zip(ours.shape, theirs.shape, strict=True)
    return theirs.dtype.removeprefix("u") == ours.dtype.name and all(
        None in pair or pair[0] == pair[1] for pair in sizes
    )
