"""Gives a converted block the names and scales of its source's tensors."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tosa_api.ir.locations import location_names
from tosa_api.ir.quantization import Quantization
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
    """Ports go by their order, and other tensors by the locations that the converter kept."""
    found = _by_location(block, tensors)
    for ours, theirs in ((block.outputs, outputs), (block.inputs, inputs)):
        if len(ours) == len(theirs):
            found |= zip(ours, theirs, strict=True)
    declared = dict(block.tensors)
    for name, source in found.items():
        is_unsigned = name in block.unsigned_inputs
        if source.dtype == declared[name]._replace(unsigned=is_unsigned).dtype.name:
            declared[name] = declared[name]._replace(quantization=source.quantization)
    ports = {*block.inputs, *block.outputs}
    owners = {one.name: name for name, one in found.items() if one.name and name not in ports}
    owners |= {one.name: name for name, one in found.items() if one.name and name in ports}
    names = {name: stated for stated, name in owners.items()}
    unsigned = tuple([names.get(name, name) for name in block.unsigned_inputs])
    return renamed(block._replace(tensors=declared), names)._replace(unsigned_inputs=unsigned)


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
    return ours.dtype.name == theirs.dtype and all(
        None in pair or pair[0] == pair[1] for pair in sizes
    )
