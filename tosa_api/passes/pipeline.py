"""The passes that a block goes through before it is planned, and their order.

Each takes an Inference (a checked block, with its tensors' shapes) and returns a block with the
same results and errors, or the same object if it finds nothing to do. A region goes through the
passes when it is planned.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tosa_api.analysis.inference import Inference
from tosa_api.core.arrays import Value
from tosa_api.ir.records import Block
from tosa_api.passes.block_scaling import has_parts, lower_block_scaling
from tosa_api.passes.broadcasts import broadcast_tiles
from tosa_api.passes.composites import expand_composites, has_composites
from tosa_api.passes.pruning import prune
from tosa_api.passes.simplifying import simplify
from tosa_api.passes.tables import has_runs, tabulate

Pass = Callable[[Inference], Block]

#: What these find holds for every input size, so they run once.
FOR_ANY_SIZE: tuple[Pass, ...] = (simplify, broadcast_tiles, prune)
FOR_EACH_SIZE: tuple[Pass, ...] = (tabulate,)
#: A composite's body depends on the input sizes, and once inlined gives the other passes more to
#: do.
WITH_COMPOSITES: tuple[Pass, ...] = (
    expand_composites,
    lower_block_scaling,
    *FOR_ANY_SIZE,
    *FOR_EACH_SIZE,
)


class Pipeline:
    """A block after the passes that need no sizes. Unless `is_on`, no pass runs."""

    def __init__(self, inference: Inference, is_on: bool) -> None:
        self.inference = _through(inference, FOR_ANY_SIZE if is_on else ())
        self._later: tuple[Pass, ...] = ()
        if is_on and (has_composites(self.inference) or has_parts(self.inference)):
            self._later = WITH_COMPOSITES
        elif is_on and has_runs(self.inference):
            self._later = FOR_EACH_SIZE

    def finish(self, inputs: Sequence[Value] | None = None) -> Inference:
        """Run the passes that need sizes, for these inputs or else the original ones."""
        found = self.inference if inputs is None else self.inference.at(inputs)
        return _through(found, self._later)


def _through(inference: Inference, passes: Sequence[Pass]) -> Inference:
    for one in passes:
        inference = inference.of(one(inference))
    return inference
