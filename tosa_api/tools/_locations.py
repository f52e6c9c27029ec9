"""Finds the tensor that a name in operators' locations means."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

import numpy as np

from tosa_api._generated.enums import Op
from tosa_api._typing import Array
from tosa_api.ir.locations import location_names
from tosa_api.ir.records import Operator
from tosa_api.tools._difference import can_hold, shapes_fit
from tosa_api.tools._run import Run, Wiring


class LayerEnds:
    """A layer is the operators that have one name in their locations."""

    def __init__(self, run: Wiring) -> None:
        self._wiring = run
        #: The names in the location of each result's operator.
        self.names = {name: location_names(run.writers[name].location) for name in run.computed}
        results: dict[str, list[str]] = defaultdict(list)
        constants: dict[str, list[str]] = defaultdict(list)
        for name, keys in self.names.items():
            for key in dict.fromkeys(keys):
                (constants if name in run.constants else results)[key].append(name)
        #: Each layer's tensors, in order. Constants count only if a layer has nothing else, since
        #: one may carry its reader's location and stand anywhere in the order.
        self.members = constants | results

    def end(self, key: str) -> str:
        """The layer's result: that of its last operator, which is any fused activation."""
        members = self.members[key]
        names = self.names[members[-1]]
        if len(names) > 1:
            # A source operator with several results, such as a split, lists their names in order.
            exits = self._exits(members)
            if len(exits) == len(names) and all(self.names[one] == names for one in exits):
                return exits[names.index(key)]
        return self._wiring.writers[members[-1]].outputs[0]

    def _exits(self, members: list[str]) -> list[str]:
        """The tensors that are used outside their layer."""
        run, inside = self._wiring, set(members)
        return [
            name
            for name in members
            if name in run.outputs
            or any(inside.isdisjoint(reader.outputs) for reader in run.readers[name])
        ]


class Layers(LayerEnds):
    """With a run's types and shapes, which can show that a key means another tensor."""

    def __init__(self, run: Run) -> None:
        super().__init__(run)
        self._run = run

    def meant(self, key: str, theirs: Array, supplied: Collection[str]) -> str:
        """The tensor that a dumped array stands for. Its values are never matched with ours."""
        run, end = self._run, self.end(key)
        if end in run.constants:
            return end
        if can_hold(run.tensor(end), theirs):
            return self._in_sign(key, self._unfused(key, end, supplied), theirs, supplied)
        members = self.members[key]
        if end in run.outputs:  # a wrongly typed output must not pair with an inner tensor
            fitting = [name for name in members if name in run.outputs]
        else:
            exits, size = self._exits(members), np.prod(run.inferred[end].shape)
            fitting = [n for n in members if n in exits or np.prod(run.inferred[n].shape) == size]
        return next((name for name in reversed(fitting) if self._is_like(name, theirs)), end)

    def _is_like(self, name: str, theirs: Array) -> bool:
        tensor = self._run.tensor(name)
        is_same_type = tensor.dtype == theirs.dtype.newbyteorder("=")
        return is_same_type and shapes_fit(self._run.inferred[name].shape, theirs.shape)

    def _unfused(self, key: str, end: str, supplied: Collection[str]) -> str:
        """If the last operator is all of another supplied layer, this layer ends before it."""
        members, run = self.members[key], self._run
        others = (other for other in self.names[end] if other != key and other in supplied)
        if len(members) > 1 and any(self.members[other] == [end] for other in others):
            before = members[-2]
            if before in run.writers[end].inputs and run.tensor(before)[1:] == run.tensor(end)[1:]:
                return before
        return end

    def _in_sign(self, key: str, end: str, theirs: Array, supplied: Collection[str]) -> str:
        """The same result on the other side of a RESCALE that changes sign, if that type is given.

        TOSA computes a uint8 layer in int8, 128 lower, and converts only at the graph's ends.
        """
        run, writer = self._run, self._run.writers[end]
        if self._is_like(end, theirs):
            return end
        twins = []
        if self._changes_sign(writer) and writer.inputs[0] in self.members[key]:
            twins.append(writer.inputs[0])
        for reader in run.readers[end]:
            if self._changes_sign(reader) and self._only_shifts(reader):
                (name,) = reader.outputs
                if not any(other in supplied for other in self.names[name]):
                    twins.append(name)
        return next((name for name in twins if self._is_like(name, theirs)), end)

    def _changes_sign(self, operator: Operator) -> bool:
        if operator.op is not Op.RESCALE:
            return False
        before, after = (self._run.tensor(n) for n in (operator.inputs[0], operator.outputs[0]))
        return before.tosa_dtype is after.tosa_dtype and before.unsigned != after.unsigned

    def _only_shifts(self, rescale: Operator) -> bool:
        """Whether its scale is 1 and its zero points are half the type's range apart."""
        operands = [self._run.inferred[name].data for name in rescale.inputs[1:]]
        known = [one.ravel().tolist() for one in operands if one is not None]
        if len(known) < len(operands):
            return False
        multipliers, shifts, (input_zp,), (output_zp,) = known
        span = 256 ** self._run.tensor(rescale.outputs[0]).dtype.itemsize
        is_unit = all(m == 1 << s for m, s in zip(multipliers, shifts, strict=True))
        return is_unit and (output_zp - input_zp) % span == span // 2
