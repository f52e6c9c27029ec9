"""Folds transposes, tiles, slices and other strided copies into the step that alone reads them.

A copy's result is a layout over its operand: the first element's offset, and digits. Each digit has
a length and a step in the operand's elements. They are like nested loops, the outermost first,
that visit the result's elements in order.
"""

from libc.stdint cimport int64_t

from tosa_api.core.kernels.linear cimport takes_strides
from tosa_api.core.kernels.map cimport describe_map, prepare_strided
from tosa_api.core.kernels.movement cimport describe_copy
from tosa_api.core.kernels.strided cimport View
from tosa_api.core.types cimport MAX_DIGITS, Strides
from tosa_api.runtime.kernel cimport Kernel, copy_into, prepare_within
from tosa_api.runtime.schedule cimport Buffer, Schedule, Step, sole_readers
from tosa_api.runtime.supply cimport KernelSupply


cdef class Restrided(Kernel):
    cdef Strides strides


cdef tuple layout_of(Step step):
    """The step's layout, as (offset, digits); None unless it is a copy with no negative step."""
    cdef View view
    cdef int axis
    if step.kernel is None or step.kernel.late:
        return None
    if not (describe_copy(&step.kernel.node, &view) or describe_map(&step.kernel.node, &view)):
        return None
    digits = [
        (view.axes[axis].length, view.axes[axis].source_step // view.unit)
        for axis in range(view.rank)
    ]
    if any([pace < 0 for _, pace in digits]) or len(digits) > MAX_DIGITS:
        return None
    return <int64_t>view.source // view.unit, digits


cdef tuple composed(tuple outer, tuple inner):
    """The layout of the copy `outer` of the copy `inner`, or None if no one layout gives it.

    There is none if an outer digit wraps unevenly around an inner one, or there are too many.
    """
    rest, origin, place = outer[0], inner[0], 1
    places, room = [], []
    for length, step in reversed(inner[1]):
        places.append((place, length, step))
        room.append(length - 1 - rest % length)
        origin += rest % length * step
        rest, place = rest // length, place * length
    digits = []
    for count, pace in reversed(outer[1]):
        if not pace:
            digits.append((count, 0))
            continue
        for index, (place, length, step) in enumerate(places):
            if count == 1 or pace >= place * length:
                continue
            each = pace // place
            taken = count if each * (count - 1) < length else length // each
            if pace % place or count % taken or (taken < count and length % each):
                return None
            room[index] -= each * (taken - 1)
            digits.append((taken, each * step))
            count, pace = count // taken, pace * taken
    if min(room, default=0) < 0 or len(digits) > MAX_DIGITS:
        return None
    return origin, digits[::-1]


cdef Restrided restrided(Kernel old, tuple layout):
    """An unprepared copy of the kernel, with the layout."""
    cdef Restrided kernel = copy_into(Restrided.__new__(Restrided), &old.node)
    cdef Py_ssize_t index
    kernel.held, kernel.tuned = old, True
    kernel.strides.origin, kernel.strides.rank = layout[0], len(layout[1])
    for index, (length, step) in enumerate(layout[1]):
        kernel.strides.lengths[index], kernel.strides.steps[index] = length, step
    return kernel


cdef Kernel copy_of_copy(Step reader, tuple layout):
    cdef tuple outer = layout_of(reader)
    layout = outer and composed(outer, layout)
    if layout is None:
        return None
    cdef Restrided kernel = restrided(reader.kernel, layout)
    kernel.nbytes = prepare_strided(&kernel.node, &kernel.strides)
    if not kernel.nbytes:
        raise MemoryError
    return kernel


cdef Kernel product_of_copy(Step reader, Py_ssize_t index, tuple layout, KernelSupply supply):
    cdef Restrided kernel = restrided(reader.kernel, layout)
    if not takes_strides(&kernel.node, index, &kernel.strides):
        return None
    kernel.node.strides = &kernel.strides
    prepare_within(kernel, supply.threads, supply.left, "a product of a view")
    supply.left -= kernel.nbytes + kernel.packed_nbytes
    return None if kernel.node.run in (NULL, kernel.node.info.plain) else kernel


def fold_copies(Schedule schedule not None, KernelSupply supply not None):
    cdef dict readers = None
    cdef Step step, reader
    cdef Kernel kernel
    for step in schedule.steps:
        if (layout := layout_of(step)) is None:
            continue
        readers = sole_readers(schedule) if readers is None else readers
        result, operand = step.writes[0], step.reads[0]
        reader = readers.get(result)
        if reader is None or reader.kernel is None or reader.kernel.late:
            continue
        if reader.reads.count(result) > 1 or reader.stretch != step.stretch:
            continue
        if (<Buffer>operand).value.data is not None or reader.kernel.node.info == NULL:
            continue
        index = reader.reads.index(result)
        kernel = None if index else copy_of_copy(reader, layout)
        if kernel is None:
            kernel = product_of_copy(reader, index, layout, supply)
        if kernel is not None:
            supply.nbytes += kernel.nbytes
            reader.reads = [operand if one is result else one for one in reader.reads]
            reader.members = step.members + reader.members
            reader.kernel, reader.operation, step.is_absorbed = kernel, None, True
    schedule.steps = [step for step in schedule.steps if not step.is_absorbed]
