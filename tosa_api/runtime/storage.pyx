"""Decides where each buffer lives.

One that stays within its block has a fixed place in the arena, which others use before and after
it. One that crosses the block's edge, or enters a region or a variable, is shared: the executor
passes it on by reference.
"""

from cpython.mem cimport PyMem_Free, PyMem_Malloc
from libc.stdint cimport int64_t
from libc.string cimport memmove

from tosa_api.runtime.executor cimport ALIGNMENT, KERNEL, PYTHON
from tosa_api.runtime.schedule cimport Buffer, Schedule, Step, holder

from tosa_api import limits
from tosa_api.errors import LimitError

cdef enum:
    MOST_GAPS_TRIED = 64  # for one buffer; past that it goes at the end, so planning stays linear

cdef int64_t MOST_BYTES = <int64_t>1 << 62

ctypedef struct Gap:
    int64_t start, end

ctypedef struct Arena:
    int64_t size
    Gap *gaps  # in order, never touching
    Py_ssize_t count


cdef inline int64_t room_for(Buffer buffer) noexcept:
    return (max(buffer.nbytes, 1) + ALIGNMENT - 1) // ALIGNMENT * ALIGNMENT


cdef void splice(Arena *arena, Py_ssize_t first, Py_ssize_t last, Gap gap) noexcept:
    """Replace the gaps from `first` up to `last` by this one, unless it is empty."""
    cdef Py_ssize_t added = gap.end > gap.start
    memmove(arena.gaps + first + added, arena.gaps + last, (arena.count - last) * sizeof(Gap))
    arena.count += added - (last - first)
    if added:
        arena.gaps[first] = gap


cdef int64_t take(Arena *arena, int64_t size) except -1:
    cdef Py_ssize_t index
    cdef Gap gap = Gap(arena.size, arena.size)
    for index in range(arena.count):
        if index == MOST_GAPS_TRIED:
            break
        if arena.gaps[index].end - arena.gaps[index].start >= size:
            gap = arena.gaps[index]
            splice(arena, index, index + 1, Gap(gap.start + size, gap.end))
            return gap.start
    if arena.count and arena.gaps[arena.count - 1].end == arena.size:
        gap = arena.gaps[arena.count - 1]
        splice(arena, arena.count - 1, arena.count, Gap(gap.start + size, gap.end))
    if size > MOST_BYTES - gap.start:
        raise LimitError("the graph's tensors are larger than any memory")
    arena.size = max(arena.size, gap.start + size)
    return gap.start


cdef void give_back(Arena *arena, Gap gap) noexcept:
    cdef Py_ssize_t first = 0, last = arena.count, middle
    while first < last:
        middle = (first + last) // 2
        if arena.gaps[middle].start < gap.start:
            first = middle + 1
        else:
            last = middle
    if first and arena.gaps[first - 1].end == gap.start:
        first -= 1
        gap.start = arena.gaps[first].start
    if last < arena.count and arena.gaps[last].start == gap.end:
        gap.end = arena.gaps[last].end
        last += 1
    splice(arena, first, last, gap)


cdef list held_by(Step step):
    return [holder(buffer) for buffer in step.reads] + step.writes


cdef int find_uses(Schedule schedule) except -1:
    cdef Py_ssize_t index
    cdef Buffer buffer
    cdef Step step
    for buffer in schedule.inputs + schedule.outputs:
        buffer.is_shared = True
    for index, step in enumerate(schedule.steps):
        for buffer in held_by(step):
            buffer.last_use = index
            buffer.is_shared |= step.kind != KERNEL and step.kind != PYTHON
    for buffer in schedule.outputs:
        buffer.last_use = len(schedule.steps)
    return 0


cdef bint may_overwrite(Step step, Py_ssize_t index) except -1:
    """Whether its result may take its first operand's memory, as far as this block goes."""
    if step.kernel is None or not step.kernel.node.in_place:
        return False
    cdef Buffer operand = step.reads[0]
    return operand.last_use == index and operand.value.data is None and (
        step.reads.count(operand) == 1
    )


def place_buffers(Schedule schedule not None, bint is_main):
    """Mark the shared buffers, and give the others their offsets in the arena.

    No step's output overlaps one of its inputs there, unless it works in place.
    """
    cdef Arena arena = Arena(0, <Gap *>PyMem_Malloc((len(schedule.buffers) + 1) * sizeof(Gap)), 0)
    cdef set callers = set(schedule.inputs if is_main else ())  # the caller's, never overwritten
    cdef double live = 0, peak
    cdef Py_ssize_t index
    cdef Buffer buffer, operand
    cdef Step step
    if arena.gaps == NULL:
        raise MemoryError
    try:
        find_uses(schedule)
        for buffer in schedule.inputs:
            live += buffer.nbytes
        peak = live
        for index, step in enumerate(schedule.steps):
            operand = step.reads[0] if may_overwrite(step, index) else None
            for buffer in step.writes:
                live += buffer.nbytes
                if operand is not None and operand.is_shared and operand not in callers:
                    buffer.is_shared = True  # the run reuses the operand if it has no other holder
                elif operand is not None and not operand.is_shared and not buffer.is_shared:
                    buffer.offset, operand.last_use = operand.offset, -1
                    live -= operand.nbytes
                elif not buffer.is_shared:
                    buffer.offset = take(&arena, room_for(buffer))
            peak = max(peak, live)
            for buffer in dict.fromkeys(held_by(step)):
                if buffer.last_use == index and buffer.value.data is None:
                    live -= buffer.nbytes
                    if not buffer.is_shared:
                        give_back(&arena, Gap(buffer.offset, buffer.offset + room_for(buffer)))
        schedule.arena_bytes = arena.size
    finally:
        PyMem_Free(arena.gaps)
    if (needed := max(arena.size, int(peak))) > limits.ALLOCATION:
        limits.ALLOCATION.check(needed, f"block {schedule.inference.block.name!r}")
