"""The steps of a plan, and the passes that remove those that need not run."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from tosa_api._generated.enums import DType, Op
from tosa_api._generated.registry import DISPATCH
from tosa_api._generated.schema import SCHEMAS
from tosa_api.analysis.inference import SMALL_CONSTANT, VIEWS, Checked, Inference
from tosa_api.core.arrays import Value
from tosa_api.core.operation import Operation
from tosa_api.errors import TosaError
from tosa_api.runtime.kernel import Kernel, is_late

EVERY_INT8 = Value(DType.INT8, (256,), np.arange(-128, 128).astype(np.int8))


class Step:
    """Operators that run as one. It reads and writes buffers, which go by a tensor's name."""

    __slots__ = ("kernel", "members", "operation", "reads", "writes")

    def __init__(
        self,
        members: list[Checked],
        operation: Operation | None,
        reads: list[str],
        writes: list[str],
    ) -> None:
        self.members, self.operation, self.reads, self.writes = members, operation, reads, writes
        self.kernel: Kernel | None = None

    @property
    def op(self) -> Op:
        return self.members[0].place.operator.op


class Schedule:
    """A block's steps in order, and the buffer in which each tensor is found."""

    def __init__(self, inference: Inference, wanted: Sequence[str], simplify: bool) -> None:
        self.inference, self.values = inference, inference.values
        self.aliases: dict[str, str] = {}
        self.identities: dict[str, object] = {}
        self.steps: list[Step] = []
        earlier: dict[object, list[str]] = {}
        for checked in inference.steps:
            operator = checked.place.operator
            reads = [self.buffer(name) for name in operator.inputs]
            same = None
            if simplify and checked.operation:
                same = (
                    reads[:1]
                    if self.changes_nothing(checked)
                    else earlier.get(key := self.key(checked))
                )
                if same is None:
                    earlier[key] = list(operator.outputs)
            if same is None:
                self.steps.append(Step([checked], checked.operation, reads, list(operator.outputs)))
            else:
                self.aliases.update(zip(operator.outputs, same, strict=True))
        self.kept = {self.buffer(name) for name in wanted}

    def buffer(self, name: str) -> str:
        return self.aliases.get(name, name)

    def size(self, name: str) -> int:
        return math.prod(self.values[name].shape)

    def readers(self) -> dict[str, list[Step]]:
        found = defaultdict(list)
        for step in self.steps:
            for name in dict.fromkeys(step.reads):
                found[name].append(step)
        return found

    def changes_nothing(self, checked: Checked) -> bool:
        operator = checked.place.operator
        source, fields = self.values[operator.inputs[0]], operator.fields
        if source.data is not None or (checked.operation and is_late(checked.operation)):
            return False
        if operator.op is Op.TRANSPOSE:
            moved = [axis for axis in fields["perms"] if source.shape[axis] > 1]
            return moved == sorted(moved)
        if operator.op is Op.CLAMP and source.code in (DType.INT8, DType.INT16):
            top = 127 if source.code == DType.INT8 else 32767
            return bool(fields["min_val"] == -top - 1 and fields["max_val"] == top)
        if operator.op in (Op.SLICE, Op.PAD, Op.TILE):
            return bool(self.values[operator.outputs[0]].shape == source.shape)
        return operator.op in VIEWS

    def key(self, checked: Checked) -> object:
        """Equal for two operators that compute the same. Exporters repeat small constants."""
        operator = checked.place.operator
        operands = map(self.identity, operator.inputs)
        types = [self.values[name].code for name in operator.outputs]
        return operator.op, repr(list(operator.fields.values())), *operands, *types

    def identity(self, name: str) -> object:
        """Made once for each tensor, since it may hold a copy of the values."""
        if name not in self.identities:
            value = self.values[name]
            data = (
                value.data if value.data is not None and self.size(name) <= SMALL_CONSTANT else None
            )
            content = self.buffer(name) if data is None else data.tobytes()
            self.identities[name] = value.code, value.shape, content
        return self.identities[name]

    def collapse_to_tables(self) -> None:
        """Replace each run of elementwise steps from one int8 tensor to another by a TABLE.

        Every step of it is tried on all 256 values first, so one that could fail stays as it is.
        """
        tables: dict[str, tuple[str, Value, list[Checked]]] = {}  # source, values and operators
        for index, step in enumerate(self.steps):
            varying = [name for name in step.reads if self.values[name].data is None]
            own = {n: tables.get(n, (n, EVERY_INT8, [])) for n in varying}
            sources = {source for source, _, _ in own.values()}
            if len(sources) != 1 or self.values[source := sources.pop()].code != DType.INT8:
                continue
            table = self.tabulate(step, {name: entry[1] for name, entry in own.items()})
            if table is None or self.size(step.writes[0]) != self.size(source):
                continue
            members = in_order(
                [*(one for entry in own.values() for one in entry[2]), *step.members]
            )
            if len(members) <= MOST_FUSED:
                tables[step.writes[0]] = source, table, members
            if table.code == DType.INT8 and len(members) > 1:
                shaped = Value(DType.INT8, self.values[step.writes[0]].shape)
                lookup = Operation(DISPATCH[Op.TABLE], [shaped, table], ())
                self.steps[index] = Step(members, lookup, [source], step.writes)
        needed, remaining = set(self.kept), []
        for step in reversed(self.steps):
            if not step.writes or step.writes[0] in needed or step.writes[0] not in tables:
                remaining.append(step)
                needed.update(step.reads)
        self.steps = remaining[::-1]

    def tabulate(self, step: Step, tables: dict[str, Value]) -> Value | None:
        """The step's result for each of the 256 values, if it is elementwise and cannot fail."""
        place = step.members[0].place
        if len(step.members) > 1 or step.operation is None or is_late(step.operation):
            return None
        if SCHEMAS[step.op].meaning != "scalar" and step.op not in (Op.RESCALE, Op.TABLE):
            return None
        streams = step.operation.streams or 1
        inputs = [self.values[name] for name in place.operator.inputs]
        for index, name in enumerate(step.reads[:streams]):
            data = inputs[index].data
            if data is not None and data.size > 1:
                return None
            inputs[index] = tables[name] if data is None else Value(inputs[index].code, (1,), data)
        if place.operator.fields.get("per_channel"):
            return None
        output = Value(self.values[step.writes[0]].code, (256,))
        try:
            return self.inference.checker.operation(place, inputs, [output]).evaluate(
                1, tuned=True
            )[0]
        except TosaError:
            return None


#: Operators in one step. Longer runs gain nothing, and would make planning quadratic.
MOST_FUSED = 48


def in_order(members: Iterable[Checked]) -> list[Checked]:
    """Each once, in the block's order."""
    by_position = {member.place.position: member for member in members}
    return [by_position[position] for position in sorted(by_position)]
