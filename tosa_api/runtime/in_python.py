"""What a run needs Python for: a CUSTOM's function, and the error of a step that failed.

Both get a copy of the bytes of each buffer that the step reads.
"""

from __future__ import annotations

import numpy as np

from tosa_api._typing import Array
from tosa_api.analysis.checker import declared
from tosa_api.analysis.inference import Checked
from tosa_api.core.arrays import Value, storage_dtype
from tosa_api.core.operation import Watch
from tosa_api.core.runtime import ordinary_floats
from tosa_api.hooks import calls, control, custom
from tosa_api.hooks.variables import Variables
from tosa_api.runtime.schedule import Buffer, Schedule, Step

Memory = dict[Buffer, bytes | Array]


def _operands(schedule: Schedule, checked: Checked, memory: Memory) -> list[Value]:
    found = []
    for name, value in zip(checked.operator.inputs, checked.inputs, strict=True):
        if value.data is None:
            held = memory[schedule.buffers[name]]
            checker = schedule.inference.checker
            dtype = checker.storage_dtype(value.code)
            data = np.frombuffer(held, dtype) if isinstance(held, bytes) else held
            value = Value(value.code, value.shape, data.reshape(checker.held_shape(value)))
        found.append(value)
    return found


def explain(schedule: Schedule, step: Step, memory: Memory, threads: int, watch: Watch) -> None:
    """Do a failed step again, one operator at a time; the one that fails names the element."""
    checker = schedule.inference.checker
    for member in step.members:
        operator = member.operator
        if member.schema.state == "reads":
            name = operator.fields["name"]
            Variables({name: member.outputs[0]}).read(member.place, name)
        if member.operation is None:
            return
        outputs = [declared(member.place.block.tensors[name]) for name in operator.outputs]
        operation = checker.operation(member.place, _operands(schedule, member, memory), outputs)
        results = operation.evaluate(threads, checker.tuned, watch)
        for name, result in zip(operator.outputs, results, strict=True):
            assert result.data is not None
            memory[schedule.buffers[name]] = result.data


def call_custom(schedule: Schedule, step: Step, memory: Memory) -> list[Array]:
    """Run a CUSTOM's function, and return its results as kernels hold them.

    In precise mode floats are held as float64, but the function sees the declared types.
    """
    (checked,) = step.members
    place, fields = checked.place, checked.operator.fields
    function = custom.registered(place, fields["domain_name"], fields["operator_name"])
    with ordinary_floats():
        given = [
            Value(one.code, one.shape, np.asarray(one.data, storage_dtype(one.code)))
            for one in _operands(schedule, checked, memory)
        ]
    results = custom.run(place, function, given, fields["implementation_attrs"])
    results = calls.like(place, results, checked.outputs)
    control.check_same(place, "its function gives", results, checked.outputs)
    stored = map(schedule.inference.checker.stored, results)
    return [one.data for one in stored if one.data is not None]
