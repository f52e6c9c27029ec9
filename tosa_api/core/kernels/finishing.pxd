from libc.stdint cimport int64_t

from tosa_api.core.micro.tiles cimport Clamp, Requantizer, Scales, WideRequantizer
from tosa_api.core.types cimport Node, Tensor

# How sums become results.
ctypedef enum Route:
    STORE  # tiles write the output themselves
    NARROW  # fp32 is rounded to a narrower float
    REQUANTIZE  # int32 is rescaled to int8 or int16
    WIDE  # int32 parts are added in int64, with the bias, then checked and perhaps rescaled

ctypedef struct Finish:
    Route route
    int storage  # of the output
    Clamp clamp
    Requantizer requantizer
    const Scales *scales
    WideRequantizer wide

cdef bint choose_finish(Finish *finish, const Node *node, bint wide) noexcept nogil
cdef int64_t finish_bytes(const Finish *finish, int64_t channels) noexcept nogil
cdef void fill_finish(
    Finish *finish, const Node *node, const Tensor *bias, int64_t channels, char *memory
) noexcept nogil


cdef inline const Node *rescale_of(const Node *node) noexcept nogil:
    return node.epilogue.rescale if node.epilogue != NULL else NULL
