from libc.stdint cimport int32_t

from tosa_api.core.types cimport Context, Node, Status

cdef enum:
    MOST_TAIL_INPUTS = 16

# The state of a node whose inputs are a product's, and then those of the loop that follows it.
ctypedef struct Followed:
    const Node *product
    const Node *loop
    int32_t loop_inputs
    int32_t ports[MOST_TAIL_INPUTS]  # the input behind each of the loop's, or -1 for the product

cdef bint takes_tail(const Node *product) noexcept nogil
cdef Status run_followed(const Node *node, Context *context) noexcept nogil
