from libc.stdint cimport int64_t

from tosa_api.core.types cimport Context, Node, Status

cdef Status prepare_fold(Node *node, Context *context) noexcept nogil

# A tuned fold or scan along one axis has a slice for each index of the axes before it; any other
# node has none.
cdef int64_t count_slices(const Node *node) noexcept nogil

# Computes some slices on this thread; true if one broke a REQUIRE. Each address is where slice 0
# is, or would be.
cdef bint run_slices(
    const Node *node, const char *input, char *output, int64_t first, int64_t count
) noexcept nogil
