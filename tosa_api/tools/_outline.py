"""Describes a graph's tensors in ways that do not depend on how an exporter numbered them."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable

import numpy as np

from tosa_api._generated.dtypes import BLOCK_VALUES
from tosa_api._generated.enums import Op
from tosa_api.core.arrays import Value, presented
from tosa_api.core.packed import BlockScaled
from tosa_api.ir.records import Block, Operator
from tosa_api.tools._difference import kind
from tosa_api.tools._locations import Layers
from tosa_api.tools._run import Run


class Outline:
    """Hashes of how each tensor is computed. The run's constants must have been computed.

    `ports` numbers the inputs, with equal numbers for those that are paired in two graphs.
    """

    def __init__(self, run: Run, ports: dict[str, int]) -> None:
        self.run, self.layers = run, Layers(run)
        #: Equal for two results of one operator with the same attributes and constants.
        self.step: dict[str, bytes] = {}
        #: Equal for two tensors that are computed alike all the way from the inputs.
        self.history = {name: _digest([number]) for name, number in ports.items()}
        regions: dict[int, bytes] = {}
        writes = 0
        for operator in run.block.operators:
            writes += operator.op is Op.VARIABLE_WRITE
            for index, name in enumerate(operator.outputs):
                if name in run.constants:
                    self.history[name] = _digest([run.values[name]])
                    continue
                fixed = [self.history[n] if n in run.constants else None for n in operator.inputs]
                own = _operation(operator, regions)
                self.step[name] = _digest([own, index, run.tensor(name)[1:], *fixed])
                state = writes if operator.op is Op.VARIABLE_READ else None
                operands = [self.history[n] for n in operator.inputs]
                self.history[name] = _digest([self.step[name], state, *operands])

    def operation(self, name: str) -> tuple[Op, int, int]:
        """The operator, its count of operands, and which of its results this is."""
        writer = self.run.writers[name]
        return writer.op, len(writer.inputs), writer.outputs.index(name)

    def form(self, name: str) -> tuple[object, ...]:
        """The shape and type. Floats of any width are alike, since tolerances relate them."""
        tensor = self.run.tensor(name)
        is_real = kind(tensor.dtype) == "float" or tensor.tosa_dtype in BLOCK_VALUES
        return tensor.shape, "float" if is_real else tensor.dtype

    def is_fixed(self, name: str) -> bool:
        """A constant or a shape, neither of which is matched."""
        is_shape = name in self.step and name not in self.layers.names
        return is_shape or name in self.run.constants

    def repeated(self, name: str) -> str | None:
        """The operand that a result only repeats in this run, as an IDENTITY's does."""
        run = self.run
        if name not in self.step or self.is_fixed(name):
            return None
        operands = [one for one in run.writers[name].inputs if not self.is_fixed(one)]
        if len(operands) != 1:
            return None
        before, after = run.values[operands[0]], run.values[name]
        is_alike = (before.dtype, before.shape) == (after.dtype, after.shape)
        return operands[0] if is_alike and _digest([before]) == _digest([after]) else None

    def scheme(self, name: str) -> str:
        """What is left of a name without the parts that an exporter makes up."""
        words = self.run.writers[name].op.name.lower()
        return re.sub(f"{words}|[0-9_]", "", name.lower())

    def may_be_serial(self, name: str) -> bool:
        """Whether it is numbered or named after its operator, as `layer_12` and `aten_add` are."""
        writer = self.run.writers.get(name)
        return name[-1:].isdigit() or bool(writer and writer.op.name.lower() in name.lower())


def _operation(operator: Operator, regions: dict[int, bytes]) -> bytes:
    fields = [
        _region(value, regions) if isinstance(value, Block) else value
        for _, value in sorted(operator.fields.items())
    ]
    return _digest([operator.op, *fields])


def _region(block: Block, regions: dict[int, bytes]) -> bytes:
    """Regions can be shared, so each is read once."""
    if id(block) not in regions:
        written = (name for operator in block.operators for name in operator.outputs)
        numbers = {name: index for index, name in enumerate((*block.inputs, *written))}
        steps = [
            (_operation(one, regions), [numbers.get(name) for name in one.inputs])
            for one in block.operators
        ]
        regions[id(block)] = _digest([*steps, [numbers.get(name) for name in block.outputs]])
    return regions[id(block)]


def _digest(parts: Iterable[object]) -> bytes:
    digest = hashlib.blake2b(digest_size=16)
    for part in parts:
        if isinstance(part, np.ndarray):
            digest.update(repr((part.dtype, part.shape)).encode())
            digest.update(part.tobytes())
        elif isinstance(part, BlockScaled):
            digest.update(_digest(part))
        elif isinstance(part, Value):
            digest.update(_digest([presented(part)]))
        else:
            digest.update(f"{part!r},".encode())
    return digest.digest()
