"""Drops each slice of consecutive elements, whose readers then read them where they lie."""

from libc.stdint cimport int64_t

from tosa_api.runtime.schedule cimport Buffer, Schedule, Step, holder
from tosa_api.runtime.strides cimport layout_of

cdef enum:
    SMALL_BYTES = 1 << 16  # a view may keep a buffer this large alive, however little it uses


cdef int64_t first_element(Step step) except -2:
    """The operand's element at which a step's result starts; -1 unless it copies one run."""
    cdef tuple layout = layout_of(step)
    cdef int64_t taken = 1
    if layout is None:
        return -1
    for length, pace in reversed(layout[1]):
        if length > 1 and pace != taken:
            return -1
        taken *= length
    return layout[0]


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
    # Buffers that need memory of their own, since they are passed by reference or overwritten.
    cdef set apart = set(schedule.outputs)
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
