"""One graph on one set of inputs: its tensors' types, sources and values."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from tosa_api._generated.enums import DType
from tosa_api._typing import Array
from tosa_api.core.arrays import to_user
from tosa_api.ir.records import Block, Operator, Tensor
from tosa_api.session import Inputs, Session, prepared_of


class Wiring:
    """A block's writers, readers, constants and results, which do not depend on its inputs."""

    def __init__(self, block: Block) -> None:
        self.block = block
        self.writers = block.producers
        self.readers: dict[str, list[Operator]] = defaultdict(list, block.readers)
        self.outputs = set(block.outputs)
        #: What does not depend on the inputs, outputs aside.
        self.constants = set(block.constants) - self.outputs
        #: The operators' results, in order. A shape counts only if it is an output.
        self.computed = [
            name
            for name in self.writers
            if block.tensors[name].tosa_dtype is not DType.SHAPE or name in self.outputs
        ]
        self.results = [name for name in self.computed if name not in self.constants]


class Run(Wiring):
    def __init__(self, session: Session, inputs: Inputs) -> None:
        self.session = session
        prepared = prepared_of(session)
        super().__init__(prepared.block)
        accepted = prepared.accept(inputs)
        given = zip(accepted, prepared.arrays(accepted), strict=True)
        self.inputs = [to_user(np.array(array), one.code, one.shape) for one, array in given]
        #: Each tensor's shape for these inputs, and its data if it is known without running.
        self.inferred = prepared.infer(accepted).values
        self.values: dict[str, Array] = {}

    def tensor(self, name: str) -> Tensor:
        """With its sizes in this run, and unsigned if its operator says so."""
        shape, unsigned = self.inferred[name].shape, name in prepared_of(self.session).unsigned
        return self.block.tensors[name]._replace(shape=shape, unsigned=unsigned)

    def compute(self, names: Iterable[str]) -> None:
        """Fill `values`. Call it once, since a run advances the graph's variables."""
        if wanted := list(dict.fromkeys(names)):
            self.values = dict(zip(wanted, self.session.run(self.inputs, wanted), strict=True))
