from libc.stdint cimport int64_t

from tosa_api.core.micro.tiles cimport Clamp, Requantizer, Scaling, Strip, WideRequantizer
from tosa_api.core.tensor cimport load_int
from tosa_api.core.types cimport Node, Tensor

# How sums become results.
ctypedef enum Route:
    STORE  # tiles write the output themselves
    NARROW  # fp32 is rounded to a narrower float
    REQUANTIZE  # int32 is rescaled to int8 or int16
    IN_REGISTERS  # the same to int8, by the tiles
    WIDE  # int32 parts are added in int64, with the bias, then checked and perhaps rescaled

ctypedef struct Finish:
    Route route
    int storage  # of the output
    Clamp clamp
    Requantizer requantizer
    const void *scales  # Scales, or RealScales where the tiles take those
    Scaling scaling  # of IN_REGISTERS
    int64_t reach  # for IN_REGISTERS: the largest magnitude of a sum without its bias
    WideRequantizer wide

# An elementwise node that runs on a product's results and overwrites them. A NULL among its
# `inputs` stands for those results. `item` is the bytes in one of them.
ctypedef struct Tail:
    const Node *loop
    const char **inputs
    int input_count
    char *output
    int64_t item

cdef bint apply_tail(const Tail *tail, const char *start, int64_t nbytes) noexcept nogil
cdef bint choose_finish(Finish *finish, const Node *node, bint wide) noexcept nogil
cdef void try_registers(
    Finish *finish, const Node *node, const Tensor *bias, Scaling scaling, double reach
) noexcept nogil
cdef int64_t finish_bytes(const Finish *finish, int64_t channels) noexcept nogil
cdef void fill_finish(
    Finish *finish, const Node *node, const Tensor *bias, int64_t channels, char *memory
) noexcept nogil


cdef inline const Node *rescale_of(const Node *node) noexcept nogil:
    return node.epilogue.rescale if node.epilogue != NULL else NULL


cdef inline int64_t for_channel(const Tensor *tensor, int64_t channel) noexcept nogil:
    """A channel's value in a per-channel or one-element tensor. The index wraps around."""
    if tensor.size == 1:
        return load_int(tensor, 0)
    return load_int(tensor, channel if channel < tensor.size else channel % tensor.size)


cdef inline void aim_strip(const Finish *finish, Strip *strip, int64_t channel) noexcept nogil:
    """Tell tiles that write the output themselves how to finish their sums."""
    strip.clamp, strip.scales, strip.channel = finish.clamp, finish.scales, channel
    strip.requantizer = &finish.requantizer if finish.route == IN_REGISTERS else NULL
