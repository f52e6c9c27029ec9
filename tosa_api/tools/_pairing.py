"""What pairing yields: each tensor's counterpart, and what is left over."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

from tosa_api._generated.enums import Op
from tosa_api._typing import Array
from tosa_api.tools._difference import Difference, measure, numbers
from tosa_api.tools._run import Run

NO_COUNTERPART = "has no counterpart in the graph"


@dataclass
class Pairing:
    """The graph's tensors, measured against their counterparts."""

    run: Run
    atol: float
    rtol: float
    layers: list[Difference] = field(default_factory=list)
    constants: list[Difference] = field(default_factory=list)
    #: The constants that a dump gives under their own names. These must agree, unlike the others.
    stated: list[Difference] = field(default_factory=list)
    #: What the run leaves in the variables. Their names may be those of tensors too.
    variables: list[Difference] = field(default_factory=list)
    #: The other side's tensors that were not compared, each with the reason.
    unpaired: dict[str, str] = field(default_factory=dict)
    #: The counterpart of each layer that differs, by its name and key.
    differing: dict[tuple[str, str], Array] = field(default_factory=dict)
    #: Inner tensors that differ only because the other graph reaches the same result another way.
    rewritten: list[str] = field(default_factory=list)
    #: A dump's files that are in no format for tensors, and are named for no missing result.
    other_files: list[str] = field(default_factory=list)
    #: A dump's keys that fail as they are, but would agree if read in NCHW order.
    in_nchw: set[str] = field(default_factory=set)
    #: A dump's keys that were paired by their size, each with a note that says so.
    guessed: dict[str, str] = field(default_factory=dict)
    #: What a dump's entries are called; None if the other side is a graph.
    noun: str | None = None

    def measured(self, name: str, key: str, theirs: Array | str) -> Difference:
        """`theirs` is in our shape, or is the reason why it cannot be compared."""
        if isinstance(theirs, str):
            size = max(math.prod(self.run.inferred[name].shape), 1)
            return _failure(name, key, self._source(name), size, theirs)
        dtype = self.run.block.tensors[name].tosa_dtype
        ours = numbers(self.run.values[name], dtype)
        errors = measure(ours, numbers(theirs, dtype), self.atol, self.rtol)
        return self.described(name, key, errors)

    def described(self, name: str, key: str, errors: tuple[int, float, float]) -> Difference:
        """`errors` are what `measure` gives."""
        op, location = self._source(name)
        return Difference(name, key, op, location, self.run.values[name].size, *errors)

    def _source(self, name: str) -> tuple[str | None, str | None]:
        writer = self.run.writers.get(name)
        return (writer.op.name, writer.location) if writer else (None, None)

    def add(self, name: str, key: str, theirs: Array | str) -> None:
        """Measure a pair whose difference decides the verdict."""
        self.keep(self.measured(name, key, theirs), theirs)

    def keep(self, layer: Difference, theirs: Array | str) -> None:
        self.layers.append(layer)
        if isinstance(theirs, str):
            self.unpaired[layer.key] = theirs
        elif layer.differing:
            self.differing[layer.name, layer.key] = theirs

    def add_folded(self, name: str, key: str, theirs: Array | str) -> None:
        """An operator's result, though its operands are constants. It is listed only if wrong."""
        if (layer := self.measured(name, key, theirs)).differing:
            self.keep(layer, theirs)

    def add_constant(
        self, name: str, key: str, theirs: Array | str, is_stated: bool = False
    ) -> None:
        """Only a constant that `is_stated` can fail: tools store weights in their own ways."""
        if isinstance(theirs, str):
            self.unpaired[key] = theirs
            return
        self.constants.append(self.measured(name, key, theirs))
        if is_stated:
            self.stated.append(self.constants[-1])

    def add_variable(self, name: str, key: str, ours: Array | None, theirs: Array | str) -> None:
        """`ours` is None if the graph leaves no value."""
        op = Op.VARIABLE_WRITE.name
        if isinstance(theirs, str) or ours is None:
            reason = theirs if isinstance(theirs, str) else "has a value, but the graph leaves none"
            layer = _failure(name, key, (op, None), 1 if ours is None else ours.size, reason)
        else:
            errors = measure(ours, theirs, self.atol, self.rtol)
            layer = Difference(name, key, op, None, theirs.size, *errors)
        self.variables.append(layer)

    def add_stray(self, key: str, reason: str) -> None:
        """Fail a result of the other side that matches no tensor of the graph, or several."""
        self.keep(_failure(key, key, (None, None), 1, reason), reason)

    def add_missing(self, name: str, reason: str) -> None:
        """An output for which the other side gives nothing."""
        self.layers.append(self.measured(name, "", reason))


def _failure(
    name: str, key: str, source: tuple[str | None, str | None], size: int, reason: str
) -> Difference:
    return Difference(name, key, *source, size, size, math.inf, -math.inf, reason)
