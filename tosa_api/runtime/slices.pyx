"""Drops each slice of consecutive elements, whose readers then read them where they lie."""

from libc.stdint cimport int32_t, int64_t

from tosa_api.core.args cimport PerAxisArgs
from tosa_api.core.kernels.movement cimport prepare_slice
from tosa_api.core.types cimport Node
from tosa_api.runtime.schedule cimport Buffer, Schedule, Step, holder

cdef enum:
    SMALL_BYTES = 1 << 16  # a buffer that a slice may keep alive, however little of it that is


cdef int64_t first_element(Step step) except -2:
    """Where its result starts in its operand; -1 unless it is a slice of consecutive elements."""
    if step.operation is None or step.kernel.late:
        return -1
    cdef const Node *node = &step.kernel.node
    if node.info.tuned != prepare_slice or node.run == node.info.plain:
        return -1
    cdef const int64_t *starts = &(<const PerAxisArgs *>node.args).values[0]
    cdef int64_t first = 0, taken = 1
    cdef int32_t axis
    for axis in range(node.inputs.rank):
        if taken > 1 and node.outputs.shape[axis] != node.inputs.shape[axis]:
            return -1
        taken *= node.outputs.shape[axis]
        first = first * node.inputs.shape[axis] + starts[axis]
    return first


def view_slices(Schedule schedule not None):
    cdef Step step
    cdef Buffer operand, part, whole
    cdef Py_ssize_t index
    cdef dict firsts = {}, last_use = {}
    for step in schedule.steps:
        if (first := first_element(step)) >= 0:
            firsts[step] = first
    if not firsts:
        return
    cdef set apart = set(schedule.outputs)  # those that are passed on or overwritten
    for index, step in enumerate(schedule.steps):
        last_use.update(dict.fromkeys(step.reads, index))
        if step.kernel is None or step.kernel.node.in_place:
            apart.update(step.reads)
    for step, first in firsts.items():
        operand, part = step.reads[0], step.writes[0]
        whole = holder(operand)
        if part in apart or operand.value.data is not None:
            continue
        if last_use.get(part, 0) > last_use[whole]:
            if whole.nbytes > max(2 * part.nbytes, <int64_t>SMALL_BYTES):
                continue
        part.whole, part.start = whole, operand.start + first * (part.nbytes // part.size)
        step.is_absorbed = True
    schedule.steps = [step for step in schedule.steps if not step.is_absorbed]
