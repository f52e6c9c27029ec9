from libc.stdint cimport int32_t

from tosa_api.core.types cimport Context, Link, Node, Status


cdef Status prepare_elementwise(Node *node, Context *context) noexcept nogil
cdef Status prepare_chain(
    Node *chain, const Link *links, int32_t count, Context *context
) noexcept nogil

# The `run` of any node that has a loop, its parameters and streams.
cdef Status run_loop(const Node *node, Context *context) noexcept nogil
