"""A block, ready to run for one set of input sizes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from tosa_api import limits
from tosa_api._generated.dtypes import KINDS
from tosa_api._generated.enums import DType, Op
from tosa_api._typing import Array
from tosa_api.analysis.inference import ORDINARY, Checked, Inference, declared
from tosa_api.core.arrays import Value, storage_dtype
from tosa_api.core.operation import Watch
from tosa_api.core.runtime import ordinary_floats
from tosa_api.hooks import calls, control, custom
from tosa_api.hooks.variables import Variables
from tosa_api.runtime import arena, fuse
from tosa_api.runtime.executor import Program
from tosa_api.runtime.steps import Schedule, Step


class Plan:
    """Computes the `wanted` tensors. Tensors named in `unsigned` come and go as unsigned arrays."""

    def __init__(
        self,
        inference: Inference,
        wanted: Sequence[str],
        target: fuse.Target,
        unsigned: frozenset[str] = frozenset(),
        regions: dict[int, Plan] | None = None,
    ) -> None:
        self.inference, self.checker, self.wanted = inference, inference.checker, tuple(wanted)
        self.threads = target.threads
        optimise = target.tuned and self.checker.mode == ORDINARY
        self.schedule = schedule = Schedule(inference, wanted, simplify=optimise)
        if optimise:
            fuse.fuse_epilogues(schedule, target)
            schedule.collapse_to_tables()
        self.check_memory()
        fuse.prepare_rest(schedule, target)
        if optimise:
            fuse.fuse_chains(schedule, target)
        self.steps = schedule.steps
        block = inference.block
        self.offsets, size = arena.place(block.inputs, self.steps, schedule.kept, self.nbytes)
        limits.ALLOCATION.check(size, f"block {block.name!r}")

        self.regions = {} if regions is None else regions  # by their inference's identity
        for region in (region for step in inference.steps for region in step.regions):
            if id(region) not in self.regions:
                self.regions[id(region)] = Plan(
                    region, region.block.outputs, target, regions=self.regions
                )
        self.program = Program(
            [step.kernel for step in self.steps],
            [self.operand_offsets(step) for step in self.steps],
            [(self.offsets[name], *self.array_type(name, unsigned)) for name in block.inputs],
            [(self.location(name), *self.array_type(name, unsigned)) for name in wanted],
            size,
            target.threads,
        )

    def check_memory(self) -> None:
        """Before kernels are planned for sizes that could never run."""
        for given in self.inference.block.inputs:  # no operator has checked one that none reads
            limits.RANK.check(len(self.inference.values[given].shape), f"input {given!r}")
        written = (name for step in self.schedule.steps for name in step.writes)
        name = max([*self.inference.block.inputs, *written], key=self.nbytes, default=None)
        if name is not None:
            limits.ALLOCATION.check(self.nbytes(name), f"tensor {name!r}")

    def dtype(self, code: int) -> np.dtype[Any]:
        widened = self.checker.mode != ORDINARY and KINDS[DType(code)] == "float"
        return storage_dtype(DType.FP64 if widened else code)

    def nbytes(self, name: str) -> int:
        return self.schedule.size(name) * self.dtype(self.inference.values[name].code).itemsize

    def array_type(
        self, name: str, unsigned: frozenset[str]
    ) -> tuple[np.dtype[Any], tuple[int, ...]]:
        value = self.inference.values[name]
        dtype = self.dtype(value.code)
        return np.dtype(f"u{dtype.itemsize}") if name in unsigned else dtype, value.shape

    def location(self, name: str) -> int | Array:
        data = self.inference.values[name].data
        return self.offsets[self.schedule.buffer(name)] if data is None else data

    def operand_offsets(self, step: Step) -> list[int]:
        reads = [
            -1 if self.inference.values[n].data is not None else self.offsets[n] for n in step.reads
        ]
        constants = [-1] * (len(step.operation.inputs) - len(reads)) if step.operation else []
        return reads + constants + [self.offsets[name] for name in step.writes]

    def view(self, name: str, memory: Array) -> Value:
        value = self.inference.values[name]
        if value.data is not None:
            return value
        start = self.offsets[self.schedule.buffer(name)]
        data = memory[start : start + self.nbytes(name)].view(self.dtype(value.code))
        return Value(value.code, value.shape, data.reshape(value.shape))

    def explain(self, index: int, arena: Array, watch: Watch) -> None:
        """Do a failed step again, one operator at a time; the one that fails names the element."""
        computed: dict[str, Array] = {}
        for member in self.steps[index].members:
            operator, inputs = member.place.operator, []
            for name in operator.inputs:
                value, buffer = self.inference.values[name], self.schedule.buffer(name)
                if buffer in computed:
                    inputs.append(Value(value.code, value.shape, computed[buffer]))
                else:
                    inputs.append(self.view(name, arena))
            outputs = [declared(member.place.block.tensors[name]) for name in operator.outputs]
            operation = self.checker.operation(member.place, inputs, outputs)
            results = operation.evaluate(self.threads, self.checker.tuned, watch)
            computed.update(
                (n, v.data)
                for n, v in zip(operator.outputs, results, strict=True)
                if v.data is not None
            )

    def in_python(self, index: int, arena: Array, watch: Watch, state: Variables) -> None:
        checked = self.steps[index].members[0]
        operator = checked.place.operator
        inputs = [self.view(name, arena) for name in operator.inputs]
        results = self.hook(checked, inputs, watch, state)
        for name, result in zip(operator.outputs, results, strict=True):
            target = self.view(name, arena).data
            assert target is not None and result.data is not None
            with ordinary_floats():  # precise mode widens a CUSTOM's results
                np.copyto(target, result.data)

    def hook(
        self, checked: Checked, inputs: list[Value], watch: Watch, state: Variables
    ) -> list[Value]:
        place = checked.place
        op, fields = place.operator.op, place.operator.fields
        regions = [self.regions[id(region)] for region in checked.regions]
        if op is Op.VARIABLE_READ:
            return [state.read(place, fields["name"])]
        if op is Op.VARIABLE_WRITE:
            state.write(place, fields["name"], inputs[0])
            return []
        if op is Op.COND_IF:
            return regions[0 if control.is_true(inputs[0]) else 1].call(inputs[1:], watch, state)
        if op is Op.WHILE_LOOP:
            while control.is_true(regions[0].call(inputs, watch, state)[0]):
                inputs = regions[1].call(inputs, watch, state)
            return inputs
        if op is Op.CUSTOM:
            return self.custom(checked, inputs)
        return regions[0].call(inputs, watch, state)

    def custom(self, checked: Checked, inputs: list[Value]) -> list[Value]:
        """In precise mode the function still works in the declared types."""
        place, fields = checked.place, checked.place.operator.fields
        function = custom.registered(place, fields["domain_name"], fields["operator_name"])
        with ordinary_floats():
            given = [
                Value(v.code, v.shape, np.asarray(v.data, storage_dtype(v.code))) for v in inputs
            ]
        results = custom.run(place, function, given, fields["implementation_attrs"])
        expected = [self.inference.values[name] for name in place.operator.outputs]
        results = calls.like(place, results, expected)
        control.check_same(place, "its function gives", results, expected)
        return results

    def call(self, inputs: Sequence[Value], watch: Watch, state: Variables) -> list[Value]:
        """Run as a region."""
        watch.look()
        arrays = self.program.run([value.data for value in inputs], self, watch, state)
        assert arrays is not None
        outputs = self.inference.outputs
        return [Value(v.code, v.shape, array) for v, array in zip(outputs, arrays, strict=True)]
