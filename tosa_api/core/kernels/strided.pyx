"""Copies between strided views.

A unit is a piece that is contiguous in both source and target. The last two axes make a plane of
units, which one call of a C function, the leaf, copies.
"""

from libc.stdint cimport int32_t, uint32_t

from tosa_api.core.kernels.ranges cimport TASK_BYTES, ceil_div, grain_for, share_range
from tosa_api.core.micro.moves cimport Moves, Plane, moves_for
from tosa_api.core.runtime cimport backend

cdef enum:
    PLANE_GRAIN = 64  # tasks do not cut a leaf's plane finer than this


cdef void add_axis(View *view, Axis axis) noexcept nogil:
    """Append an inner axis, merging it with the last one if that continues it on both sides."""
    cdef Axis *last = &view.axes[max(view.rank - 1, 0)]
    if axis.length == 1:
        return
    if (
        view.rank
        and last.source_step == axis.length * axis.source_step
        and last.target_step == axis.length * axis.target_step
    ):
        last[0] = Axis(last.length * axis.length, axis.source_step, axis.target_step)
    else:
        view.axes[view.rank] = axis
        view.rank += 1


cdef void find_steps(const Tensor *tensor, int64_t *steps) noexcept nogil:
    cdef int64_t step = item_size(tensor.storage)
    cdef int axis
    for axis in reversed(range(tensor.rank)):
        steps[axis] = step
        step *= tensor.shape[axis]


cdef void grow_unit(View *view) noexcept nogil:
    """Take a contiguous last axis into the unit, and leave at least a plane's two axes."""
    cdef Axis last
    if view.rank:
        last = view.axes[view.rank - 1]
        if last.source_step == last.target_step == view.unit:
            view.unit *= last.length
            view.rank -= 1
    while view.rank < 2:
        if view.rank:
            view.axes[1] = view.axes[0]
        view.axes[0] = Axis(1, 0, 0)
        view.rank += 1


cdef bint is_element(const View *view) noexcept nogil:
    """Whether units can be moved as integers, which must then be aligned."""
    cdef int64_t offsets = <int64_t>view.source | <int64_t>view.target
    cdef int axis
    for axis in range(view.rank):
        offsets |= view.axes[axis].source_step | view.axes[axis].target_step
    return view.unit in (1, 2, 4, 8) and offsets & (view.unit - 1) == 0


cdef void choose_leaf(View *view) noexcept nogil:
    cdef const Moves *moves = moves_for(backend())
    cdef Axis columns = view.axes[view.rank - 1]
    cdef int axis, rows = view.rank - 2
    view.leaf = moves.copy
    if columns.target_step != view.unit or not is_element(view):
        return
    if columns.source_step == 0 and columns.length >= 8:
        view.leaf = moves.repeat
    elif columns.source_step == -view.unit and columns.length >= 8:
        view.leaf = moves.reverse
    elif columns.source_step > 0:
        for axis in range(view.rank - 1):
            if view.axes[axis].source_step == view.unit:
                view.axes[axis], view.axes[rows] = view.axes[rows], view.axes[axis]
                view.leaf = moves.transpose
                return


cdef uint32_t copy_range(const void *job, int64_t begin, int64_t end, int32_t _) noexcept nogil:
    """Copy the part of a view from `begin` to `end` along its shared axis."""
    cdef const View *view = <const View *>job
    cdef Axis axes[MAX_AXES]
    cdef int64_t index[MAX_AXES]
    cdef int axis, outer = view.rank - 2
    for axis in range(view.rank):
        axes[axis], index[axis] = view.axes[axis], 0
    axes[view.shared].length = end - begin
    cdef int64_t target = begin * axes[view.shared].target_step
    cdef int64_t source = begin * axes[view.shared].source_step
    cdef Plane plane
    plane.rows = axes[outer]
    plane.columns = axes[outer + 1]
    plane.unit = view.unit
    while True:
        view.leaf(view.target + target, view.source + source, &plane)
        for axis in reversed(range(outer)):
            index[axis] += 1
            target += axes[axis].target_step
            source += axes[axis].source_step
            if index[axis] < axes[axis].length:
                break
            index[axis] = 0
            target -= axes[axis].length * axes[axis].target_step
            source -= axes[axis].length * axes[axis].source_step
        else:
            return 0


cdef Status copy_view(View *view, Context *context) noexcept nogil:
    cdef int64_t length, grain, total
    cdef int axis
    grow_unit(view)
    choose_leaf(view)
    total, view.shared = view.unit, 0
    for axis in range(view.rank):
        total *= view.axes[axis].length
    grain = length = view.axes[0].length
    if context.threads > 1 and total >= 2 * TASK_BYTES:
        for axis in range(1, view.rank):
            if length < 4 * context.threads and view.axes[axis].length > length:
                view.shared, length = axis, view.axes[axis].length
        grain = max(grain_for(total // length), length // (4 * context.threads))
        if view.shared >= view.rank - 2 and view.unit < PLANE_GRAIN:
            grain = ceil_div(grain, PLANE_GRAIN) * PLANE_GRAIN
    return share_range(context, length, grain, copy_range, view)
