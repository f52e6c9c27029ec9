from libc.stdint cimport int32_t, int64_t

from tosa_api.core.types cimport Context, Link, Node, Status

cdef enum:
    MOST_LINKS = 48  # longer chains gain nothing, and would make planning quadratic

cdef Status prepare_elementwise(Node *node, Context *context) noexcept nogil

# Makes `chain` run the links as one kernel. A chain input of size 1 may stand for a link's operand
# of any size that holds that one value throughout.
cdef Status prepare_chain(
    Node *chain, const Link *links, int32_t count, Context *context
) noexcept nogil

# The `run` of any node that has a loop, its parameters and streams.
cdef Status run_loop(const Node *node, Context *context) noexcept nogil

# Whether it is a prepared chain or a tuned loop, which the functions below take.
cdef bint is_loop(const Node *node) noexcept nogil

# Computes `count` results from element `first` on, on this thread; true if one broke a REQUIRE.
# Each address is where element 0 is, or would be: only the elements that are needed are touched.
# The output overlaps no input. `scratch` has scratch_for_elements bytes, aligned to 64.
cdef bint run_elements(
    const Node *node, const char **inputs, char *output, int64_t first, int64_t count, char *scratch
) noexcept nogil
cdef int64_t scratch_for_elements(const Node *node) noexcept nogil

# The largest number of equal, consecutive parts into which the output and input `index` can both be
# cut, so that each part of the output reads only the matching part of that input.
cdef int64_t rows_of_operand(const Node *node, int32_t index) noexcept nogil
