from libc.stdint cimport int64_t

from tosa_api.core.micro.moves cimport Axis, PlaneFn
from tosa_api.core.tensor cimport item_size
from tosa_api.core.types cimport MAX_RANK, Context, Status, Tensor

cdef enum:
    MAX_AXES = 2 * MAX_RANK  # TILE splits each axis in two

# A strided copy of contiguous pieces of `unit` bytes. `leaf` is the C function that copies the last
# two axes. The axes are in the target's order until `choose_leaf` reorders them.
ctypedef struct View:
    char *target
    const char *source
    int64_t unit
    int rank
    int shared  # the axis that tasks divide
    PlaneFn leaf
    Axis axes[MAX_AXES]


cdef inline void start_view(View *view, const Tensor *target, const void *source) noexcept nogil:
    view.target, view.source = <char *>target.data, <const char *>source
    view.unit, view.rank = item_size(target.storage), 0


cdef void add_axis(View *view, Axis axis) noexcept nogil
cdef void find_steps(const Tensor *tensor, int64_t *steps) noexcept nogil
cdef Status copy_view(View *view, Context *context) noexcept nogil
